"""Running the stages: what to print, what is cached, who does the work, and where files go."""
