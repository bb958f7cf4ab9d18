"""What is on the cards. In: levels, names and a seed. Out: licorice `Card`s and cupcake designs."""
