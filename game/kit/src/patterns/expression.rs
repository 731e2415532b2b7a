//! The numbers of a pattern, such as `(1 + $rand) * $2`.

use super::xml::MOST_DEPTH;

/// The most numbers, variables and signs in one expression.
const MOST_TERMS: usize = 1000;

/// What is known when the file is loaded has already been worked out.
#[derive(Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Rand,
    Rank,
    /// From 0.
    Parameter(u32),
    /// The first, and then each of the others by its sign, from the left.
    Chain(Box<Self>, Vec<(u8, Self)>),
}

/// What an expression reads.
pub trait Variables {
    fn rand(&mut self) -> f64;
    fn rank(&self) -> f64;
    fn parameter(&self, index: u32) -> f64;
}

/// A division by zero gives no number, so that nothing after it can hide it.
#[inline]
fn apply(left: f64, sign: u8, right: f64) -> f64 {
    match sign {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        _ if right == 0.0 => f64::NAN,
        b'/' => left / right,
        _ => left % right,
    }
}

impl Expression {
    /// The error says what is wrong with the text.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parser = Parser { rest: text, terms: 0 };
        let whole = parser.sum(0)?;
        match parser.rest.trim() {
            "" => Ok(whole),
            _ => Err(parser.expected("one of + - * / %")),
        }
    }

    #[inline]
    pub fn value(&self, variables: &mut impl Variables) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Rand => variables.rand(),
            Self::Rank => variables.rank(),
            Self::Parameter(index) => variables.parameter(*index),
            Self::Chain(first, rest) => Self::chain(first, rest, variables),
        }
    }

    fn chain(first: &Self, rest: &[(u8, Self)], variables: &mut impl Variables) -> f64 {
        let first = first.value(variables);
        rest.iter().fold(first, |left, (sign, right)| apply(left, *sign, right.value(variables)))
    }

    fn then(self, sign: u8, right: Self) -> Result<Self, String> {
        Ok(match (self, right) {
            (_, Self::Number(0.0)) if b"/%".contains(&sign) => Err("it divides by zero")?,
            (Self::Number(left), Self::Number(right)) => Self::Number(apply(left, sign, right)),
            (Self::Chain(first, mut rest), right) => {
                rest.push((sign, right));
                Self::Chain(first, rest)
            }
            (left, right) => Self::Chain(left.into(), vec![(sign, right)]),
        })
    }
}

struct Parser<'a> {
    rest: &'a str,
    terms: usize,
}

type Parsed = Result<Expression, String>;

impl<'a> Parser<'a> {
    fn expected(&self, wanted: &str) -> String {
        match self.rest.trim() {
            "" => format!("it ends where {wanted} should be"),
            rest => format!("it has \"{rest:.12}\" where {wanted} should be"),
        }
    }

    /// Takes one of some marks, if it comes next.
    fn mark(&mut self, marks: &[u8]) -> Option<u8> {
        self.rest = self.rest.trim_start();
        let mark = self.rest.bytes().next().filter(|mark| marks.contains(mark))?;
        self.rest = &self.rest[1..];
        Some(mark)
    }

    fn sum(&mut self, depth: usize) -> Parsed {
        let mut sum = self.product(depth)?;
        while let Some(sign) = self.mark(b"+-") {
            sum = sum.then(sign, self.product(depth)?)?;
        }
        Ok(sum)
    }

    fn product(&mut self, depth: usize) -> Parsed {
        let mut product = self.term(depth)?;
        while let Some(sign) = self.mark(b"*/%") {
            product = product.then(sign, self.term(depth)?)?;
        }
        Ok(product)
    }

    fn term(&mut self, depth: usize) -> Parsed {
        self.terms += 1;
        if depth > MOST_DEPTH || self.terms > MOST_TERMS {
            return Err(format!("it has over {MOST_TERMS} terms, or nests over {MOST_DEPTH} deep"));
        }
        match self.mark(b"+-(") {
            Some(b'+') => self.term(depth + 1),
            Some(b'-') => self.term(depth + 1)?.then(b'*', Expression::Number(-1.0)),
            Some(_) => {
                let inner = self.sum(depth + 1)?;
                self.mark(b")").map(|_| inner).ok_or_else(|| self.expected("a )"))
            }
            None => {
                let word = self.word();
                let value = match word.strip_prefix('$') {
                    Some("rand") => Some(Expression::Rand),
                    Some("rank") => Some(Expression::Rank),
                    Some(number) => (number.parse::<u32>().ok())
                        .and_then(|number| number.checked_sub(1).map(Expression::Parameter)),
                    None => (word.parse::<f64>().ok()).and_then(|number| {
                        number.is_finite().then_some(Expression::Number(number))
                    }),
                };
                let value = value.ok_or_else(|| self.expected("a number, $rand, $rank or $1"))?;
                self.rest = &self.rest[word.len()..];
                Ok(value)
            }
        }
    }

    /// The number or the variable that comes next. The sign of an exponent is part of it.
    fn word(&self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let belongs = |&index: &usize| match bytes[index] {
            b'+' | b'-' => index > 0 && bytes[index - 1].eq_ignore_ascii_case(&b'e'),
            byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'$' && index == 0,
        };
        &self.rest[..(0..bytes.len()).take_while(belongs).count()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    struct Fixed;

    impl Variables for Fixed {
        fn rand(&mut self) -> f64 {
            0.25
        }

        fn rank(&self) -> f64 {
            0.5
        }

        fn parameter(&self, index: u32) -> f64 {
            f64::from(index + 1) * 10.0
        }
    }

    fn value(text: &str) -> Result<f64, String> {
        Ok(Expression::parse(text)?.value(&mut Fixed))
    }

    #[test]
    fn signs_brackets_and_variables_work_as_in_arithmetic() {
        for (text, expected) in [
            ("1+2*3", 7.0),
            (" ( 1+2 ) *\n3 ", 9.0),
            ("8/4/2-1-1", -1.0),
            ("7%4", 3.0),
            ("+2", 2.0),
            ("1e2+5E-1+.5+1.", 102.0),
            ("$10-$1", 90.0),
            ("-(-2)", 2.0),
            ("2*-$rank+$rand", -0.75),
            ("($1+2)*$rank", 6.0),
        ] {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn what_is_no_expression_says_why() {
        for (text, words) in [
            ("", "ends where a number"),
            ("(1", "a ) should be"),
            ("1 2", "\"2\" where one of"),
            ("$0", "\"$0\" where a number"),
            ("$ranc", "\"$ranc\""),
            ("inf", "\"inf\""),
            ("$1/(2-2)", "divides by zero"),
            (&"(".repeat(100_000), "nests over"),
            (&"$1+".repeat(100_000), "over 1000 terms"),
        ] {
            assert!(value(text).is_err_and(|cause| cause.contains(words)), "{text:.20}");
        }
        assert!(value("1/(1/($rank-0.5))").unwrap().is_nan());
    }

    /// A text with every bracket written, and its value.
    fn trees() -> impl Strategy<Value = (String, f64)> {
        let leaf = prop_oneof![
            (1..100u8).prop_map(|number| (number.to_string(), f64::from(number))),
            Just(("$rand".to_owned(), 0.25)),
            Just(("-$2".to_owned(), -20.0)),
        ];
        leaf.prop_recursive(6, 40, 2, |inner| {
            (inner.clone(), 0..3usize, inner).prop_map(|((left, a), sign, (right, b))| {
                (format!("({left} {} {right})", ["+", "-", "*"][sign]), [a + b, a - b, a * b][sign])
            })
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, ..crate::seeded_cases() })]

        #[test]
        fn any_tree_has_its_value((text, expected) in trees()) {
            prop_assert_eq!(value(&text), Ok(expected));
        }

        #[test]
        fn any_text_is_refused_or_means_the_same_in_brackets(
            text in r"([-+*/%() .eE0-9$é]|\$rand|\$rank|\$1|\PC){0,9}"
        ) {
            if let Ok(plain) = value(&text) {
                prop_assert_eq!(value(&format!("({text})")).unwrap().to_bits(), plain.to_bits());
            }
        }
    }
}
