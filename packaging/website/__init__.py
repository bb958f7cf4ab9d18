"""The build of the site, which `packaging/web.py` starts. `page/` and `python/` go into it."""
