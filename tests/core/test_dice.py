import hashlib
from collections import Counter

from league_xl.core.dice import Dice, dice_hash, season_dice


def test_a_roll_can_be_redone_by_hand_from_the_secret():
    digest = hashlib.sha256(b"secret/match/3/keeper").hexdigest()
    assert Dice("secret").at("match", 3).roll(100, "keeper") == int(digest, 16) % 100 + 1


def test_every_face_comes_up_about_equally():
    faces = Counter(Dice("secret").roll(6, n) for n in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_each_season_has_its_own_secret_and_the_hash_is_of_that():
    first, second = season_dice("league", 1), season_dice("league", 2)
    assert first.secret != second.secret
    assert dice_hash(first) == hashlib.sha256(first.secret.encode()).hexdigest()


def test_a_shuffle_does_not_depend_on_the_order_given():
    assert Dice("s").shuffled([1, 2, 3, 4, 5]) == Dice("s").shuffled([5, 3, 1, 2, 4])
