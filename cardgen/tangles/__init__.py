"""The licorice card, which games and handouts share. In: levels and a seed. Out: grown cards."""
