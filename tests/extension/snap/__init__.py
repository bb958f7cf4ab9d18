from cardgen.product import AboutGame

ABOUT = AboutGame("Snap", "Print two cards of each picture.", kinds=("snap",))
