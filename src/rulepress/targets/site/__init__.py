"""Make the static website that `rulepress publish` writes."""
