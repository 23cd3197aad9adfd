"""Turn a project into faces, pages and PDFs: load, localize, lower, plan, produce. Start at `session`."""
