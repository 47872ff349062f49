"""Synthetic tables of businesses, publications and people, as two sources would record them.

A generator returns a family of distinct things that resemble each other, such as the branches of a chain.
Each thing is a function that returns one source's record of it.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

from speller.ranking.records.linker import Cells
from training.datasets.name_variants import abbreviate_word, inject_typo

type Thing = Callable[[], Cells]

STREET_TYPES = [
    ("Street", "St."),
    ("Avenue", "Ave."),
    ("Boulevard", "Blvd."),
    ("Road", "Rd"),
    ("Drive", "Dr"),
]
BUSINESS_TYPES = "Cafe,Grill,Restaurant,Bar & Grill,Center,School,Day Care,Hotel,Clinic,Inc.,LLC".split(",")
FAMILY_SIZES = (1, 1, 1, 1, 1, 2, 2, 3)


class RecordGenerator:
    """Draws `words` and `names` by Zipf's law. `noise` is the probability of each kind of variation."""

    def __init__(self, words: Sequence[str], names: Sequence[str], noise: float, random: Random) -> None:
        self._words, self._names, self._noise, self._random = words, names, noise, random
        self._weights = list(accumulate(1 / (rank + 3) for rank in range(max(len(words), len(names)))))

    def generate_businesses(self) -> list[Thing]:
        """Return the branches of a chain, or the tenants of a building."""
        name, location = self._draw_business_name(), self._draw_location()
        things, is_chain = [], self._random.random() < 0.6
        for _ in range(self._random.choice(FAMILY_SIZES)):
            things.append(self._create_business(name, location))
            name, location = (
                (name, self._draw_location()) if is_chain else (self._draw_business_name(), location)
            )
        return things

    def generate_publications(self) -> list[Thing]:
        """Return papers with related titles by the same authors, or the issues of a recurring column."""
        title, authors, things = self._draw_title(), self._draw_authors(), []
        for _ in range(self._random.choice(FAMILY_SIZES)):
            things.append(self._create_publication(title, authors))
            draw = self._random.random()
            if draw < 0.3:
                authors = self._random.choice([authors, self._draw_authors()])
            elif draw < 0.6:
                start = self._random.randrange(len(title))
                title = [*title[:start], self._draw_word(), self._draw_word(), *title[start + 2 :]]
            else:
                title, authors = title[: len(title) // 2] + self._draw_title()[:4], authors[:2]
        return things

    def generate_people(self) -> list[Thing]:
        """Return namesakes in different towns, or the members of a household."""
        given_name, surname, location = self._draw_name(300), self._draw_name(), self._draw_location()
        things, is_household = [], self._random.random() < 0.5
        for _ in range(self._random.choice(FAMILY_SIZES)):
            things.append(self._create_person(given_name, surname, location))
            given_name = self._draw_name(300) if is_household else given_name
            location = location if is_household else self._draw_location()
        return things

    def _create_business(self, name: str, location: Callable[[], Cells]) -> Thing:
        random, business_type = self._random, self._random.choice(BUSINESS_TYPES)
        digits = (
            str(random.randint(310, 315)),
            str(random.randint(200, 999)),
            str(random.randint(1000, 9999)),
        )
        category = self._draw_word(30)

        def record_business() -> Cells:
            full_name = name if self._is_varied() else f"{name} {business_type}"
            full_name += f" ({self._draw_name()})" if self._is_varied(0.3) else ""
            phone = random.choice(["{}-{}-{}", "({}) {}-{}", "{}/ {}-{}"]).format(*digits)
            phone = phone[:-4] + str(random.randint(1000, 9999)) if self._is_varied(0.3) else phone
            phone = str(random.randrange(10**9, 10**10)) if self._is_varied(0.3) else phone
            listed_category = self._draw_word(30) if self._is_varied(2) else category
            return self._corrupt_cells(full_name, *location(), phone, listed_category)

        return record_business

    def _create_publication(self, title: list[str], authors: list[tuple[str, str]]) -> Thing:
        random, venue_index, year = self._random, self._random.randrange(5), self._random.randint(1994, 2004)
        venues = [self._names[venue_index].upper(), " ".join(self._words[4 * venue_index :][:4])]

        def record_publication() -> Cells:
            words = title + self._draw_title()[:2] if self._is_varied(0.4) else title
            listed = random.sample(authors, len(authors)) if self._is_varied(2) else authors
            length = 1 if self._is_varied() else None
            author_text = ", ".join(f"{given_name[:length]} {surname}" for given_name, surname in listed)
            return *self._corrupt_cells(" ".join(words), author_text, venues[self._is_varied(2)]), str(year)

        return record_publication

    def _create_person(self, given_name: str, surname: str, location: Callable[[], Cells]) -> Thing:
        random = self._random
        birth_date = f"{random.randint(1930, 2005)}-{random.randint(1, 12):02}-{random.randint(1, 28):02}"
        return lambda: self._corrupt_cells(given_name, surname, *location(), birth_date)

    def _draw_location(self) -> Callable[[], Cells]:
        random, street, town = self._random, self._draw_name(400), self._draw_name(60)
        number, street_type = random.randint(1, 3000), random.choice(STREET_TYPES)
        suite = random.randint(1, 900)
        postcode = str(10_000 + 700 * self._names.index(town) + random.randrange(6))

        def record_location() -> Cells:
            address = f"{number} {street} {street_type[self._is_varied(2)]}"
            address += f" Suite {suite}" if self._is_varied(0.5) else ""
            address += f" near {self._draw_name(400)} St." if self._is_varied(0.4) else ""
            return address, f"{town} City" if self._is_varied(0.5) else town, postcode

        return record_location

    def _corrupt_cells(self, *cells: str) -> Cells:
        return tuple("" if self._is_varied(0.15) else self._corrupt_cell(cell) for cell in cells)

    def _corrupt_cell(self, cell: str) -> str:
        random, words = self._random, cell.split()
        index = random.randrange(len(words))
        if not self._is_varied(0.6):
            return cell
        if cell[-1].isdecimal():
            return cell[:-1] + str(random.randrange(10))
        if len(words) > 1 and random.random() < 0.2:
            return " ".join([*words[:index], abbreviate_word(words[index], random), *words[index + 1 :]])
        return inject_typo(cell, random).strip()

    def _draw_business_name(self) -> str:
        draws = self._random.choices([self._draw_name, self._draw_word], k=self._random.randint(1, 3))
        return " ".join(draw() for draw in draws).title()

    def _draw_title(self) -> list[str]:
        return [self._draw_word() for _ in range(self._random.randint(3, 10))]

    def _draw_authors(self) -> list[tuple[str, str]]:
        return [(self._draw_name(300), self._draw_name()) for _ in range(self._random.randint(1, 4))]

    def _draw_word(self, max_rank: int | None = None) -> str:
        return self._draw_item(self._words[:max_rank])

    def _draw_name(self, max_rank: int | None = None) -> str:
        return self._draw_item(self._names[:max_rank])

    def _draw_item(self, items: Sequence[str]) -> str:
        return self._random.choices(items, cum_weights=self._weights[: len(items)])[0]

    def _is_varied(self, factor: float = 1.0) -> bool:
        return self._random.random() < factor * self._noise
