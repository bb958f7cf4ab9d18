"""Options. In: flags, keyword arguments, form fields and config files. Out: a `Request`."""
