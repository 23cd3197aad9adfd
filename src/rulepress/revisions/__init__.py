"""Compare a localized game with its recorded revisions, to give stamps, changes and errata."""
