"""A second, plain reading of the rule book: one round from deal to end. It uses nothing of the engine."""

from tests.engine import oracle

ORDER = [rank + suit for rank in "3456789TJQKA2" for suit in "CDHS"] + ["JK", "JK2"]


class Referee:
    def __init__(self, rules, hands, last_order):
        self.rules, self.last_order = rules, last_order
        self.hands = [set(hand) for hand in hands]
        self.places = [None] * len(hands)
        self.revolution, self.direction = False, 1
        self.asks = {}  # By seat: action, count, receiver.
        self.chores = []
        self._empty_pile()
        self._exchange()

    @property
    def position(self):
        inverted = self.revolution ^ self.jack_back
        return oracle.Position(self.top, inverted, self.locked_suits, self.number_locked)

    @property
    def can_pass(self):
        return self.top is not None or (self.rules.free_passing and not self.must_lead)

    def move(self, seat, action, cards, joker_as, kind):
        receiver = self.asks.pop(seat)[2]
        self.hands[seat] -= set(cards)
        if action == "pass":
            self.passed.add(seat)
            self._next_turn(seat)
        elif action == "play":
            self._play(seat, oracle.judge(self.rules, cards, kind, joker_as, self.position))
        else:
            if action == "give":
                self.hands[receiver] |= set(cards)
            if self.top:
                self._carry_on(seat, forbidden=False)
            elif not self.asks:
                self._open_play()

    def _exchange(self):
        order = self.last_order if self.rules.exchange != "none" else ()
        for place, count in enumerate([] if not order else [1] if len(order) == 3 else [2, 1]):
            rich, poor = order[place], order[-1 - place]
            self._hand_over(poor, rich, sorted(self.hands[poor], key=ORDER.index)[-count:])
            if self.rules.exchange == "choice":
                self.asks[rich] = ("give", count, poor)
            else:
                self._hand_over(rich, poor, sorted(self.hands[rich], key=ORDER.index)[:count])
        if not self.asks:
            self._open_play()

    def _hand_over(self, giver, receiver, cards):
        self.hands[giver] -= set(cards)
        self.hands[receiver] |= set(cards)

    def _open_play(self):
        holders = [seat for seat, hand in enumerate(self.hands) if "3D" in hand] or [0]
        beggar_leads = self.last_order and self.rules.later_leader == "beggar"
        self._lead(self.last_order[-1] if beggar_leads else holders[0])

    def _empty_pile(self):
        self.top = self.owner = None
        self.locked_suits, self.passed, self.skipped = frozenset(), set(), set()
        self.number_locked = self.jack_back = self.must_lead = False

    def _lead(self, seat):
        self._empty_pile()
        self.leader = seat if self.places[seat] is None else self._circle(seat)[0]
        self.asks[self.leader] = ("play", None, None)

    def _circle(self, seat):
        count = len(self.hands)
        seats = [(seat + self.direction * step) % count for step in range(1, count + 1)]
        return [other for other in seats if self.places[other] is None]

    def _could_move(self, seat):
        barred = self.passed | self.skipped | (set() if self.rules.free_passing else {self.owner})
        return [other for other in self._circle(seat) if other not in barred]

    def _next_turn(self, seat):
        if seats := self._could_move(seat):
            self.asks[seats[0]] = ("play", None, None)
        elif self.top:
            self._lead(self.owner)
        else:
            self._lead(self.leader)
            self.must_lead = True

    def _lock(self, play, beaten):
        rules, both = self.rules, (play, beaten)
        suits, beaten_suits = (frozenset(card[1] for card in p.counted(rules)) for p in both)
        wild = play.kind != "run" and any(p.jokers and not (rules.strict_joker and p.reals) for p in both)
        if rules.suit_lock and not wild and suits == beaten_suits:
            self.locked_suits = self.locked_suits or suits
        if rules.number_lock and play.kind != "run" and play.reals and beaten.reals:
            self.number_locked |= oracle.one_stronger(play, beaten, self.position.inverted)

    def _play(self, seat, play):
        rules, size = self.rules, len(play.cards)
        ranks = [card[0] for card in play.counted(rules)]
        stops = rules.eight_stop and "8" in ranks
        answers = oracle.answers_joker(play, self.top)
        forbidden = play.jokers or ("3" if self.revolution else "2") in ranks or stops or answers
        if self.top:
            self._lock(play, self.top)
        self.revolution ^= play.kind == "set" and rules.revolution and size >= 4
        self.revolution ^= play.kind == "run" and 0 < rules.run_revolution <= size
        self.jack_back ^= rules.jack_back and "J" in ranks
        self.direction *= -1 if rules.nine_reverse and "9" in ranks else 1
        self.top, self.owner, self.skipped, self.must_lead = play, seat, set(), False
        self.passed = self.passed if rules.pass_locks_out else set()
        self.chores = [
            ("give", rules.seven_give * ranks.count("7")),
            ("discard", rules.ten_discard * ranks.count("T")),
        ]
        self.clears = stops or answers or (rules.ambulance and size == 2 and ranks == ["9", "9"])
        self.skips = rules.five_skip * ranks.count("5")
        self._carry_on(seat, rules.forbidden_finish and forbidden)

    def _carry_on(self, seat, forbidden):
        while self.chores:
            action, due = self.chores.pop(0)
            if count := min(due, len(self.hands[seat])):
                self.asks[seat] = (action, count, self._circle(seat)[0] if action == "give" else None)
                return
        if not self.hands[seat]:
            self._place(seat, max if forbidden else min)
            tycoon = self.last_order[0] if self.last_order and self.rules.fallen_tycoon else None
            if not forbidden and tycoon in self._circle(seat):
                self._place(tycoon, max)
                self.hands[tycoon] = set()
        if len(self._circle(seat)) <= 1:
            for last in self._circle(seat):
                self._place(last, min)
        elif self.clears:
            self._lead(seat)
        else:
            self.skipped = set(self._could_move(seat)[: self.skips])
            self._next_turn(seat)

    def _place(self, seat, pick):
        self.places[seat] = pick(set(range(1, len(self.hands) + 1)) - set(self.places))
