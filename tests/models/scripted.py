"""Generators that answer to a script, for answers that no real model can be made to give."""

import json

from huizhen_models.errors import ModelUnavailable
from huizhen_models.interfaces import Identity


class Scripted:
    def __init__(self, script, name="generator_small"):
        self.identity = Identity(name, "0" * 64)
        self.script = script
        self.prompts = []

    def generate(self, prompt, budget):
        self.prompts.append(prompt)
        answer = self.script(prompt) if callable(self.script) else self.script
        return answer if isinstance(answer, str) else json.dumps(answer)


def options(prompt):
    return [each for each in prompt.schema["properties"]["answer"]["enum"] if each != "unsure"]


def down(_):
    raise ModelUnavailable("generator_small", "unreachable")


def at_random(random):
    """Answers that pass every check and mean nothing."""

    def script(prompt):
        if "answer" in prompt.schema["properties"]:
            return {"answer": random.choice(options(prompt))}
        offers = json.loads(prompt.data)["phrases"]
        return {
            "spans": [
                {"finding": random.choice([*o["candidates"]] or ["fever"]), "span": o["phrase"]}
                for o in offers
            ]
        }

    return script
