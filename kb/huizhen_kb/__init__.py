"""Knowledge packs: their schema, compiler and checks."""
