PYTHON ?= python3
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
else
BIN := .venv/bin
endif
READY := .venv/.ready

.PHONY: setup demo test test-slow lint schemas workbooks docs pictures locale bench seasons trust verdicts

setup: $(READY)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

demo: $(READY)
	$(BIN)/python -m tools.fresh_demo demo-league

test: $(READY)
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal -m "not slow"

test-slow: $(READY)
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schemas workbooks docs pictures locale: $(READY)
	$(BIN)/python -m tools.$@

verdicts: $(READY)
	RANDOM_SHEETS=300 $(BIN)/python -m pytest --capture no tests/contract/test_verdicts.py

bench: $(READY)
	$(BIN)/python -m benchmarks.round build/bench
	$(BIN)/python -m benchmarks.simulate

seasons: $(READY)
	$(BIN)/python -m benchmarks.football_seasons
	$(BIN)/python -m benchmarks.best_replies.football
	$(BIN)/python -m benchmarks.f1_seasons
	$(BIN)/python -m benchmarks.f1_risks
	$(BIN)/python -m benchmarks.best_replies.f1
	$(BIN)/python -m benchmarks.matches
	$(BIN)/python -m benchmarks.best_replies.soule
	$(BIN)/python -m benchmarks.best_replies.quidditch

trust: $(READY)
	$(BIN)/python -m benchmarks.interruptions 200 $(SMALL_DISK)
	$(BIN)/python -m benchmarks.fingerprints
	RANDOM_LEAGUES=15 RANDOM_STEPS=30 $(BIN)/python -m pytest --numprocesses auto tests/contract/test_random_game_master.py
	TEXT_SHEETS=30 $(BIN)/python -m pytest --numprocesses auto tests/sheets/text/test_round_trip.py tests/sheets/text/test_fuzz.py
	KILLED_LEAGUES=3 $(BIN)/python -m pytest --capture no tests/unattended/test_left_alone.py -k killed
