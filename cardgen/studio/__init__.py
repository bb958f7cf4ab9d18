"""The studio: a local web page. In: its forms and uploads. Out: previews and proved files."""
