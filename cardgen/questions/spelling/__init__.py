"""A spelling list as questions: each word with a gap at its hard part."""
