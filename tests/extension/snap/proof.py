from cardgen.proof.checks import Checks


class Proof(Checks):
    cards = ("snap",)

    def counts(self, record):
        return {"snap": 2 * len(record.theme.pictures)}

    def checked(self, record):
        return ["two of each"]
