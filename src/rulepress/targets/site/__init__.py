"""The static website that `rulepress publish` writes."""
