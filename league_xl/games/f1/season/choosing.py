"""The winter's choice of makers, from sealed lists of wishes (f1-8.9)."""

from collections.abc import Mapping

from league_xl.core.i18n import N_, msg
from league_xl.games.f1.engines.makers import list_price, loyalty_bonus
from league_xl.games.f1.engines.ratings import value
from league_xl.games.f1.model import Contract
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.season.contracts import factory_refusal, sign
from league_xl.games.f1.season.round_draft import MAKER, RoundDraft


def choose_makers(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    _Choosing(draft, orders).play()


class _Choosing:
    def __init__(self, draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
        self.draft = draft
        self.orders = orders
        contracts = {team: stable.contract for team, stable in draft.stables.items() if stable.contract}
        self.expired = {team: contract for team, contract in contracts.items() if not contract.left}
        self.signed = {team for team, contract in contracts.items() if contract.left}
        self.taken = {contracts[team].maker for team in self.signed}
        self.refused: set[int] = set()

    def play(self) -> None:
        """Best team first. One that its maker refused, or that got no wish, chooses after all others (f1-8.9.2.1.4)."""
        order = self.draft.state.order
        for team in order:
            if team not in self.signed and team not in self.refused:
                self._try_wishes(team)
        for team in order:
            if team not in self.signed and team in self.refused:
                self._try_wishes(team)
        for team in order:
            if team not in self.signed:
                self._give_best_free_maker(team)

    def _give_best_free_maker(self, team: int) -> None:
        draft = self.draft
        free = (number for number, maker in draft.makers.items() if maker.owner is None and number not in self.taken)
        best = max(free, key=lambda number: (value(draft.makers[number].models[-1].ratings, draft.rules), -number))
        draft.report(team, MAKER, "f1-8.9", msg("No wish of yours was left, so you get the free maker of most value"))
        self._sign(team, Wish(best))

    def _try_wishes(self, team: int) -> None:
        draft = self.draft
        for wish in self.orders[team].winter.wishes:
            maker = draft.makers[wish.maker]
            if refusal := factory_refusal(draft, team, wish, self.orders):
                draft.report(team, MAKER, "f1-8.16.5", refusal)
            elif maker.owner is None and (wish.maker in self.taken or self._stays_loyal(wish.maker, team)):
                draft.report(team, MAKER, "f1-8.9", msg("{maker} was already taken", maker=maker.name))
            else:
                self._sign(team, wish)
                return

    def _stays_loyal(self, maker: int, suitor: int) -> bool:
        """Rolled only when a higher team claims a maker that its holder has ranked first (f1-8.9.2.1.2)."""
        draft = self.draft
        for team, contract in self.expired.items():
            is_first_choice = self.orders[team].winter.wishes[:1] == (Wish(maker),)
            if contract.maker != maker or team == suitor or team in self.signed or not is_first_choice:
                continue
            die = draft.dice.roll(20, "loyalty", team)
            needed = self._loyalty(team, maker)
            template = (
                N_("{suitor} courts {maker}. The loyalty roll is {die} against {needed}: it stays")
                if die <= needed
                else N_("{suitor} courts {maker}. The loyalty roll is {die} against {needed}: it goes")
            )
            text = msg(template, suitor=draft.names[suitor], maker=draft.makers[maker].name, die=die, needed=needed)
            draft.announce(team, "f1-8.9.2.1.2", text)
            if die <= needed:
                self._sign(team, Wish(maker))
                return True
            self.refused.add(team)
        return False

    def _loyalty(self, team: int, maker: int) -> int:
        """Its popularity, plus last season's loyalty bonus if this was its maker."""
        last = self.expired.get(team)
        bonus = loyalty_bonus(last, self.draft.rules) if last and last.maker == maker else 0
        return self.draft.stables[team].popularity + bonus

    def _sign(self, team: int, wish: Wish) -> None:
        maker, winter = self.draft.makers[wish.maker], self.orders[team].winter
        self.signed.add(team)
        if maker.owner is not None:
            sign(self.draft, team, Contract(wish.maker, wish.price))
            return
        self.taken.add(wish.maker)
        seasons = self._seasons_granted(team, wish.maker, winter.seasons)
        price = list_price(maker, self.draft.rules)
        sign(self.draft, team, Contract(wish.maker, price, seasons, left=seasons, partnership=winter.partnership))

    def _seasons_granted(self, team: int, maker: int, asked: int) -> int:
        """Each further season takes a test, and the first failure ends the contract there (f1-8.10)."""
        for season in range(2, asked + 1):
            die = self.draft.dice.roll(20, "contract", team, season)
            needed = self._loyalty(team, maker) + season - 1
            text = msg(
                "The test for season {season} of the contract is {die} against {needed}",
                season=season,
                die=die,
                needed=needed,
            )
            self.draft.announce(team, "f1-8.10", text)
            if die > needed:
                return season - 1
        return asked
