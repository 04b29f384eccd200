//! What can be wrong with a table, and what there is to say of it.

use crate::diagnostic::problems;
use crate::limits::{PACK_BYTES, TABLE_COLUMNS, TABLE_ROWS};
use crate::text::{byte_size, count, excerpt, list_at_most, thousands};

problems! { pub enum ImportProblem {
    Syntax {
        BrokenJson(cause: String) => "this table is broken JSON: {cause}";
        OpenQuote(place: String) => "a quote (\") on {place} of the table is never closed", "within a cell, write it twice";
        NotAColumnOption => "expected FIELD=HEADER, such as life=HP";
    }
    Unknown {
        NoSuchHeader(header: String, headers: Vec<String>) => ("the table has no column `{}`", excerpt(header)),
            ("it has {}", list_at_most(12, headers.iter().map(|it| format!("`{}`", excerpt(it)))));
        NoSuchField(field: String) => ("a creature has no field `{}`", excerpt(field)),
            "a field is a stat, a trait, or a path such as commands.bite.damage";
    }
    Invalid {
        NoRows => "this table has no creatures", "it needs a row of headers and then a creature a row, or in JSON, a list of objects";
        NoName => "no column of this table can be the name", "choose one with `--column name=HEADER`";
        NoLife(headers: Vec<String>) => "no column of this table is the life",
            ("choose one with `--column life=HEADER`, or inherit it with `--extends`; there are {}",
                list_at_most(12, headers.iter().map(|it| format!("`{}`", excerpt(it)))));
        FilledTwice(field: String) => ("`{}` is filled twice", excerpt(field));
        ArrayAsParent(name: String) => "{name} is an array or a party, and only a creature can be extended";
        OnlyBadRows(first: String) => "no row makes a creature, such as {first}";
    }
    Limit {
        LargeTable(rows: usize, columns: usize) => (
            "a table of {} and {} is past the limit of {} and {}",
            count(rows, "row"), count(columns, "column"), thousands(TABLE_ROWS), thousands(TABLE_COLUMNS)
        );
        LargePack => ("this pack would be past the limit of {}", byte_size(PACK_BYTES)), "import the table in parts";
    }
    Warning {
        BadRow(what: String) => "left out {what}";
        MoreBadRows(more: usize) => ("left out {} more, which the pack's first lines name", count(more, "row"));
    }
    Note { Account(words: String) => "{words}"; }
}}

impl std::error::Error for ImportProblem {}
