"1.0":
  ships/cog: The Cog was too weak.
