//! Checked arithmetic on whole numbers. Truth is 1 and falsehood 0.

/// As wide as a value, so that a result of either kind comes back in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i64)]
pub enum Undefined {
    Overflow,
    DivisionByZero,
    NegativePower,
    TooManyDice,
    TooManyToSort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// The bit of the left side at that place. Only linking makes one.
    Bit,
}

impl Operator {
    /// The lowest and highest left sides that this comparison holds for, if they are one range.
    pub fn range(self, right: i64) -> Option<(i64, i64)> {
        match self {
            Self::Equal => Some((right, right)),
            Self::Less => Some((i64::MIN, right.checked_sub(1)?)),
            Self::LessOrEqual => Some((i64::MIN, right)),
            Self::Greater => Some((right.checked_add(1)?, i64::MAX)),
            Self::GreaterOrEqual => Some((right, i64::MAX)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Undefined> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Undefined::DivisionByZero),
            Self::Power if right < 0 => return Err(Undefined::NegativePower),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => floored_quotient(left, right),
            Self::Remainder => Some(floored_remainder(left, right)),
            Self::Power => power(left, right),
            Self::Bit => Some(left >> right & 1),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Equal => Some((left == right).into()),
            Self::NotEqual => Some((left != right).into()),
            Self::Less => Some((left < right).into()),
            Self::LessOrEqual => Some((left <= right).into()),
            Self::Greater => Some((left > right).into()),
            Self::GreaterOrEqual => Some((left >= right).into()),
        };
        result.ok_or(Undefined::Overflow)
    }
}

fn floored_quotient(left: i64, right: i64) -> Option<i64> {
    let quotient = left.checked_div(right)?;
    Some(quotient - i64::from(left % right != 0 && (left < 0) != (right < 0)))
}

#[inline(always)]
fn floored_remainder(left: i64, right: i64) -> i64 {
    let remainder = left.wrapping_rem(right);
    if (remainder ^ right) < 0 && remainder != 0 { remainder + right } else { remainder }
}

#[cold]
fn power(base: i64, exponent: i64) -> Option<i64> {
    // Past 64 only 0, 1 and -1 have powers that fit, and for them only the parity matters.
    base.checked_pow(exponent.min(64 + exponent % 2) as u32)
}
