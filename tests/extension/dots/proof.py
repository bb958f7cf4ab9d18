def is_right(prompt, answer, phrases):
    """A drawn prompt is given by its name."""
    return prompt == f"{answer} dots"
