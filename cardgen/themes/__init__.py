"""Themes. In: the Look options and the files that they name. Out: a self-contained `Theme`."""
