//! `import`: tables as people really keep them.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Imports the table, checks the pack, and gives the account and a way to look at its creatures.
fn import(table: &str, options: &str) -> (Value, Sandbox) {
    let sandbox = Sandbox::new();
    let run = sandbox.write("table", table).run(&format!("import table {options}"));
    assert_eq!(run.status, 0, "{}", run.err);
    sandbox.write("creatures/pack.toml", run.out).run("check").ok().says("0 errors, 0 warnings");
    (sandbox.run(&format!("import table {options} --json")).last(), sandbox)
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_creatures() {
    let creatures =
        |table| import(table, "").0["pack"].as_str().unwrap().split_once("[[").unwrap().1.to_owned();
    let expected = creatures("name,life,armour\n\"Imp, Red\",1200,3\nOx,7,\n");
    assert!(expected.contains("name = \"Imp Red\"") && expected.contains("traits.armour = 0"), "{expected}");
    for table in [
        "\u{feff}My bestiary, revised;;\r\n\r\nName;Life;Armour\r\nImp, Red;1200;+3\r\nOx;7,0;-\r\nTotal;1207;3\r\n",
        "sep=,\nNAME, HP ,armour\n\"Imp, Red\",\"1,200 (many d6)\",3\nNAME, HP ,armour\nOx,7",
        "name\tlife\tarmour\nImp, Red\t1200\t3\nOx\t7\tn/a",
        r#"{"count": 2, "results": [{"name": "Imp, Red", "life": 1200, "armour": 3}, {"name": "Ox", "life": "7", "armour": null}]}"#,
        r#"{"Imp, Red": {"life": 1200, "traits": {"armour": 3.0}}, "Ox": {"life": 7}}"#,
        "{\"name\": \"Imp, Red\", \"life\": 1200, \"armour\": 3}\n{\"name\": \"Ox\", \"life\": 7}",
    ] {
        assert_eq!(creatures(table), expected, "{table}");
    }
}

#[test]
fn columns_become_fields_traits_or_notes() {
    let table = "Monster,Vigour,Rank,CR,Traits,Strategy,commands.bite.damage,Tail\n\
                 Imp,9,2,1/4,\"Sly; says \"\"boo\"\",\ntwice\",Hides in jugs,1d6+1,3\nImp,8,1,2,,Runs away,2,4";
    let (account, sandbox) =
        import(table, "--extends Rabbit --column life=vigour --column commands.lash.fight=Tail");
    let imp = sandbox.run("show Imp --json").ok().last();
    assert_eq!(json!([imp["life"], imp["weapon"], imp["traits"]]), json!([9, 4, { "bombs": 3, "rank_": 2 }]));
    assert_eq!(
        imp["notes"],
        json!({ "Strategy": "Hides in jugs", "CR": "1/4", "Traits": "Sly; says \"boo\",\ntwice" })
    );
    assert_eq!(account["renamed"], json!([{ "from": "Imp", "to": "Imp 2" }]));
    sandbox
        .pipe(
            "battle Imp2 ScubaArgentine --set life=99 --set enemy.charisma=0",
            "bite\nexpect enemy.life == 44\nlash",
        )
        .ok();
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_taken() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .write("t.csv", "name,life\nImp,3\n\nHalf,1/2\n,4\nGhost,0\nLong,1,2\nOx,9")
        .run("import t.csv");
    for cause in [
        "Took 2 creatures",
        "line 4 (Half): under `life`, `1/2` is no whole",
        "line 5: it has no name",
        "line 6 (Ghost)",
        "line 7 (Long)",
    ] {
        run.fails(0, cause);
    }
}

#[test]
fn a_table_that_cannot_be_used_says_why() {
    for (table, options, cause) in [
        ("name,life", "", "has no creatures"),
        ("name,might\nImp,3", "", "`--column life=HEADER`"),
        ("name,might\nImp,3", "--column life=mihgt", "did you mean `might`"),
        ("name,life\n\"Imp,3\nOx,4\n", "", "on line 2 of the table is never closed"),
        ("[{\"name\": \"Imp\",", "", "broken JSON"),
        ("name,life\nImp,3", "--extends DwemthysArray", "is an array"),
    ] {
        Sandbox::new().write("t", table).run(&format!("import t {options}")).fails(2, cause);
    }
}

#[test]
fn a_whole_bestiary_may_be_larger_than_one_creatures_file() {
    let rows: String =
        (0..600).map(|number| format!("Imp,{},{}\n", number + 1, "Long prose. ".repeat(200))).collect();
    assert_eq!(import(&format!("name,life,text\n{rows}"), "").0["creatures"], 600);
}
