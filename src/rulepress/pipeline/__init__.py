"""From a project to faces, pages and PDFs: load, localize, lower, plan, produce. `session` is the entry."""
