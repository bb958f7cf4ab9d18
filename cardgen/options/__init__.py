"""Options. In: flags, form fields and config files. Out: one typed `Options` value."""
