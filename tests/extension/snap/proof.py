CARDS, BOARDS = ("snap",), ()


def counts(record):
    return {"snap": 2 * len(record.theme.pictures)}


def faults(record, seen, images):
    return []


def checked(record):
    return ["two of each"]
