"""One module for each kind of component, with its table of settings and its reader."""
