use proptest::prelude::{prop_assert_eq, proptest};

use super::{Formula, Interval, Name, Piece, Play, Strategy, Template};
use crate::diagnostic::{Error, Passage};
use crate::testing::{Rolls, seeded};

/// With `life` at 46.
fn evaluate(text: &str, rolls: &[(i64, i64)]) -> Result<i64, Error> {
    let formula = Formula::parse(Passage::typed(text))?;
    Ok(formula.evaluate(&|name: &Name| if name.path == "life" { 46 } else { 0 }, &mut Rolls::new(rolls))?)
}

#[test]
fn operators_bind_as_in_arithmetic() {
    for (text, value) in [
        ("2 + 3 * 4", 14),
        ("10 - 3 - 2", 5),
        ("2 ** 3 ** 2", 512),
        ("-2 ** 2", -4),
        ("2 * -3 + 1", -5),
        ("4 + (Life % 10) ** 2", 40),
        ("not 1 == 2 and 3 > 2", 1),
        ("1 or 0 and 0", 1),
        ("7 and 9", 1),
        ("(life < 46) + (life > 46) + (life <= 46) * 2 + (life == 46) * 4 + (life != 46)", 6),
        ("life > 9223372036854775807", 0),
        ("min(3, 1, 2) + max(4, 5) + abs(-6)", 12),
        ("if(life >= 46, 1_000, 1 / 0)", 1000),
        ("(-1) ** 9999999999999", -1),
    ] {
        assert_eq!(evaluate(text, &[]).unwrap(), value, "{text}");
    }
}

#[test]
fn division_floors() {
    let values = ["-7 / 2", "7 / -2", "-7 % 3", "7 % -3", "-6 / 2"].map(|text| evaluate(text, &[]).unwrap());
    assert_eq!(values, [-4, -4, 2, -2, -3]);
}

#[test]
fn dice_roll_from_left_to_right_and_only_when_needed() {
    assert_eq!(evaluate("rand(life) * 100 + 2d6", &[(46, 3), (6, 0), (6, 5)]).unwrap(), 307);
    assert_eq!(evaluate("(0 and rand(5)) + (1 or rand(5)) + if(0, 1d4, 2)", &[]).unwrap(), 3);
}

#[test]
fn every_notation_rolls_what_it_says() {
    let four = [(6, 0), (6, 5), (6, 2), (6, 3)];
    for (text, rolls, value) in [
        ("2d6!", &[(6, 5), (6, 5), (6, 0), (6, 2)][..], 16),
        ("d2!", &[(2, 1); 21], 42),
        ("d8!==3", &[(8, 2)], 1),
        ("1d8!=3", &[(8, 2)], 0),
        ("2d4!k1", &[(4, 2), (4, 3), (4, 0)], 5),
        ("3dF", &[(3, 0), (3, 0), (3, 1)], -2),
        ("4d6k3", &four, 13),
        ("4D6dl1", &four, 13),
        ("4d6dh2", &four, 4),
        ("(life - 42)d6kl1", &four, 1),
        ("(1)d6dl2", &[(6, 4)], 0),
        ("hits(4, 6, 4)", &four, 2),
        ("1d(life / 2)", &[(23, 6)], 7),
        ("(2)d(3)! + d(0)", &[(3, 2), (3, 0), (3, 1)], 6),
        ("floor(life / 5) + ceil(life * 2 / 5) * 100", &[], 1909),
        ("ceil(-7 / 2) + ceil(6 / 2) + hits + floor", &[], 0),
    ] {
        assert_eq!(evaluate(text, rolls).unwrap(), value, "{text}");
    }
}

#[test]
fn only_a_comparison_with_one_possible_result_is_warned_of() {
    let warnings = |text| {
        let warnings = Formula::parse(Passage::typed(text)).unwrap().foregone_comparisons(&|_| Interval::ANY);
        warnings.iter().map(|it| it.message() + &it.advice().unwrap_or_default()).collect::<String>()
    };
    for (text, words) in [
        ("14d6>=5", "cannot fail, since it compares 14 to 84 with 5"),
        ("14d6>4", "`hits(14, 6, 5)`"),
        ("if(1d20 + 2 > 22, 1, 0)", "cannot hold"),
        ("life % 10 == 10", "cannot hold"),
        ("min(life, 4) != 5", "at most 4 with 5"),
        ("rand(life) >= 0", "cannot fail"),
        ("2 < 1", "cannot hold"),
    ] {
        assert!(warnings(text).contains(words), "{text}: {}", warnings(text));
    }
    for text in ["2d6 >= 3", "d6! > 100", "4dF < -3", "life / 2 > 9", "(life)d6 == 0", "not (life and 1)"] {
        assert_eq!(warnings(text), "", "{text}");
    }
}

#[test]
fn mistakes_name_their_cause() {
    let deep = format!("{}1{}", "(".repeat(65), ")".repeat(65));
    let long = "1 + ".repeat(500) + "1";
    for (text, cause) in [
        ("1 / (life - 46)", "division by zero in `1 / (life - 46)`"),
        ("2 ** 63", "overflow in `2 ** 63`"),
        ("(-9223372036854775807 - 1) / -1", "overflow"),
        ("2 ** -1", "a negative power"),
        ("1.5", "whole numbers only"),
        ("life = 3", "did you mean `==`?"),
        ("1 < life < 3", "do not chain"),
        ("rnd(3)", "did you mean `rand`?"),
        ("if(1, 2)", "three values"),
        ("(1 +", "the formula ends"),
        ("99999999999999999999", "too large"),
        ("1001d6", "limit of 1,000 dice"),
        ("(life)d6k3", "limited to 32 in"),
        ("2d6dl2", "keep from 1 to 2"),
        ("2d6r1", "roll.first"),
        ("8d10cs>=7", "hits(count, sides, target)"),
        ("d6!!", "is `d6!`"),
        ("4d6d1", "`4d6dl1`"),
        ("life d6", "`(level)d6`"),
        ("ceil(life / 2 + 1)", "must come last"),
        ("(life)!", "did you mean `not`?"),
        (&deep, "limit of 64"),
        (&long, "limit of 1,000 tokens"),
    ] {
        let message = evaluate(text, &[]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(evaluate(&deep[1..deep.len() - 1], &[]).unwrap(), 1);
}

#[test]
fn a_strategy_splits_at_semicolons_and_line_ends_around_comments() {
    let text = "% if life < 60; bomb # not; this\n\n/if(life > 3);\nRANDOM";
    let strategy = Strategy::parse(Passage::typed(text)).unwrap();
    assert_eq!(strategy.to_string(), "% if life < 60; bomb; /if(life > 3); RANDOM");
    assert_eq!(strategy.conditions().count(), 2);
    assert!(matches!(strategy.rules[3].play, Play::Random));
}

#[test]
fn only_a_foe_may_roll_in_a_condition() {
    let text = Passage::typed("^ if rand(2)");
    assert!(Strategy::parse(text.clone()).is_ok());
    assert!(Strategy::parse_for_hero(text).unwrap_err().to_string().contains("cannot roll dice"));
}

#[test]
fn dice_are_found_whatever_space_comes_before_their_bracket() {
    for text in [
        "dice(1, 6)",
        "dice (1, 6)",
        "dice\u{200b}(1, 6)",
        "1 + rand\u{a0}(6)",
        "(1)d6",
        "d(6)",
        "hits(1, 2, 2)",
    ] {
        assert!(Formula::parse_without_dice(Passage::typed(text), "it").is_err(), "{text}");
    }
    assert!(Formula::parse_without_dice(Passage::typed("dice * (1 + 2)"), "it").is_ok());
}

#[test]
fn the_least_number_reads_back() {
    assert_eq!(evaluate(&i64::MIN.to_string(), &[]).unwrap(), i64::MIN);
}

#[test]
fn doubled_braces_are_text() {
    let template = Template::parse(Passage::typed("{{{name}}} {life + 1}")).unwrap();
    let pieces = template.pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text.as_str(),
        Piece::Name(_) => "NAME",
        Piece::Value(formula) => formula.text(),
    });
    assert_eq!(pieces.collect::<String>(), "{NAME} life + 1");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_panics_a_parser(
        text in r"([-+*/%<>=(),;#{}\n ]|\*\*|[0-9]{1,19}|d|!|F|k|dl|ceil\(|hits\(|if|not|and|min\(|rand\(|life|\PC|\p{Cc}){0,24}"
    ) {
        let passage = Passage::typed(&text);
        let errors = [
            Formula::parse_without_dice(passage.clone(), "this").map_err(Error::from).and_then(|it| it.compute(|_| Ok(1))).err(),
            Strategy::parse(passage.clone()).err(),
            Template::parse(passage).err().map(Error::from),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert_eq!(&error.to_string()[..6], "error:");
        }
    }

    #[test]
    fn quotient_and_remainder_fit_together(a in -1000..1000_i64, b in 1..50_i64, sign in "-?") {
        let text = format!("({a}) / {sign}{b} * {sign}{b} + ({a}) % {sign}{b}");
        prop_assert_eq!(evaluate(&text, &[]).unwrap(), a);
    }
}
