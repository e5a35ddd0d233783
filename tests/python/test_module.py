"""The installed module. Run it from the root of the checkout."""

import _thread
import doctest
import json
import subprocess
import sys
import sysconfig
import tempfile
import threading
import unittest
from pathlib import Path

import oddsmith

PROGRAM = str(Path(sysconfig.get_path("scripts")) / "oddsmith")
ENDLESS = {"hp": 9000, "damage": "100..200", "trials": "10000M"}


def printed(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def load_tests(_loader, tests, _pattern):
    tests.addTests(doctest.DocTestSuite(oddsmith))
    tests.addTests(doctest.DocFileSuite("../../docs/python.md"))
    return tests


class Questions(unittest.TestCase):
    def test_a_simulation_has_the_numbers_and_the_chart_of_the_program(self):
        report = oddsmith.ask("legion", attack="3r", attack_surge="hit", defense="red", trials=5000)
        words = ["legion", "--attack=3r", "--attack-surge=hit", "--defense=red", "--trials=5000"]
        (record,) = json.loads(printed(PROGRAM, *words, "--format=json"))["results"]
        self.assertEqual(report.stats["mean(wounds)"], record["stats"]["mean(wounds)"]["value"])
        self.assertEqual(
            list(report[0].intervals["mean(wounds)"]), record["stats"]["mean(wounds)"]["ci95"]
        )
        self.assertEqual(report._repr_svg_(), printed(PROGRAM, *words, "--format=svg"))
        self.assertEqual(
            printed(sys.executable, "-m", "oddsmith", *words), printed(PROGRAM, *words)
        )

    def test_dictionaries_are_groups_and_variants(self):
        shots = [{"attack": "1b"}, {"attack": "1 black", "attack_surge": "hit"}]
        report = oddsmith.ask(
            "legion-volley",
            shot=shots,
            defense="none",
            minis=1,
            exact=True,
            versus={"shot.1.attack": "1 red"},
        )
        # A black die misses 4 times in 8, or 3 with surges, and a red one twice.
        chances = [each.stats["P(defeated=1)"] for each in report]
        self.assertEqual(chances, [1 - 4 * 3 / 64, 1 - 2 * 3 / 64])

    def test_each_word_of_a_list_counts(self):
        report = oddsmith.ask("d20", damage="8 fire", ac=11, resistant=["fire", "cold"], exact=True)
        self.assertAlmostEqual(report.stats["mean(damage)"], 2)
        with self.assertRaisesRegex(oddsmith.InputError, "damage is given twice"):
            oddsmith.ask("d20", damage=["d6", "d8"], ac=11)

    def test_an_input_goes_before_an_option_of_its_name(self):
        game = oddsmith.Game(
            'game "G"\ninput trials: 1..9 = 1\ninput hp: up to 3 of 1..9 = [1]\nmeasure x\nx = trials * hp[2]'
        )
        (result,) = oddsmith.ask(game, trials=3, hp=[1, 5], oddsmith_trials=100)
        self.assertEqual((result.stats["mean(x)"], result.trials), (15, 100))

    def test_a_report_outlives_a_change_to_its_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "g.odds"
            path.write_text('game "G"\ninput n: 1..9 = 1\nmeasure x\nx = n * d2')
            report = oddsmith.ask(path, vary={"n": [1, 2]}, exact=True)
            path.write_text('game "G"\nmeasure x\nx = 0')
            self.assertEqual(report[1].distribution("x"), {2: 0.5, 4: 0.5})

    def test_text_in_a_table_is_left_as_it_is(self):
        report = oddsmith.ask("dice", vary={"expression": ["-1+d2", "d4"]}, exact=True)
        self.assertEqual(list(report.to_pandas()["expression"]), ["-1+d2", "d4"])

    def test_a_trial_is_told_as_text(self):
        report = oddsmith.ask("dice", expression="d1", explain=True)
        self.assertIn("total=1", repr(report))
        self.assertIsNone(report._repr_svg_())

    def test_a_failed_check_is_false_and_says_why(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "dice.csv"
            path.write_text("model,expression,expect\ndice,3d6,mean(total) > 11")
            check = oddsmith.check(path)
        self.assertFalse(check)
        self.assertIn("10.5", repr(check))


class Mistakes(unittest.TestCase):
    def test_errors_have_their_kind_and_their_input(self):
        with self.assertRaises(oddsmith.InputError) as caught:
            oddsmith.ask("d20", damage="d6", ac="high")
        self.assertEqual(caught.exception.input, "ac")
        with self.assertRaisesRegex(ValueError, "exactt"):
            oddsmith.ask("dice", expression="d6", exactt=True)
        with self.assertRaises(oddsmith.FileError):
            oddsmith.run("no-such-file.toml")

    def test_what_has_no_effect_is_a_warning_at_the_caller(self):
        with self.assertWarnsRegex(oddsmith.Note, "dex has no effect") as caught:
            oddsmith.ask("d20", damage="d6", ac=10, dex=3, exact=True)
        self.assertEqual(caught.filename, __file__)

    def test_a_refused_row_is_a_warning(self):
        game = oddsmith.Game('game "G"\ninput n: 0..1 = 1\nmeasure x\nx = d2 * n')
        with self.assertWarnsRegex(oddsmith.Note, "divides by 0"):
            report = oddsmith.ask(game, vary={"n": [0, 1]}, stat="mean(2 / x)", exact=True)
        self.assertEqual([each.stats["mean(2 / x)"] for each in report], [None, 1.5])


class LongRuns(unittest.TestCase):
    def test_another_thread_asks_meanwhile_and_ctrl_c_stops_it(self):
        answers = []

        def meanwhile():
            answers.append(oddsmith.ask("dice", expression="d6", exact=True).stats["mean(total)"])
            _thread.interrupt_main()

        timer = threading.Timer(0.3, meanwhile)
        timer.start()
        with self.assertRaises(KeyboardInterrupt):
            oddsmith.ask("daoc-fight", **ENDLESS)
        self.assertAlmostEqual(answers[0], 3.5)
