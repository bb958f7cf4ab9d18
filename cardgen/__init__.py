"""cardgen: generate, prove and print children's card games."""

__version__ = "1.0.0"
