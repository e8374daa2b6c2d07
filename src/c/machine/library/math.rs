//! `math.h`. It uses `libm` and never the host's library, so that every machine gets the same bits.

use super::{Arguments, Entry, function};
use crate::c::machine::Flow;
use crate::c::scalar::{Scalar, from_real};

fn double(real: f64) -> Flow<i64> {
    Ok(from_real(real))
}

fn of_two(given: Arguments, apply: fn(f64, f64) -> f64) -> Flow<i64> {
    double(apply(given.real(0), given.real(1)))
}

/// `math.h` makes `sqrtf` and its kind from these.
pub(super) const FUNCTIONS: &[Entry] = &[
    function("sqrt sqrtl", "d:d", |_, given| double(libm::sqrt(given.real(0)))),
    function("cbrt cbrtl", "d:d", |_, given| double(libm::cbrt(given.real(0)))),
    function("fabs fabsl", "d:d", |_, given| double(libm::fabs(given.real(0)))),
    function("floor floorl", "d:d", |_, given| double(libm::floor(given.real(0)))),
    function("ceil ceill", "d:d", |_, given| double(libm::ceil(given.real(0)))),
    function("round roundl", "d:d", |_, given| double(libm::round(given.real(0)))),
    function("trunc truncl", "d:d", |_, given| double(libm::trunc(given.real(0)))),
    function("sin sinl", "d:d", |_, given| double(libm::sin(given.real(0)))),
    function("cos cosl", "d:d", |_, given| double(libm::cos(given.real(0)))),
    function("tan tanl", "d:d", |_, given| double(libm::tan(given.real(0)))),
    function("asin asinl", "d:d", |_, given| double(libm::asin(given.real(0)))),
    function("acos acosl", "d:d", |_, given| double(libm::acos(given.real(0)))),
    function("atan atanl", "d:d", |_, given| double(libm::atan(given.real(0)))),
    function("sinh sinhl", "d:d", |_, given| double(libm::sinh(given.real(0)))),
    function("cosh coshl", "d:d", |_, given| double(libm::cosh(given.real(0)))),
    function("tanh tanhl", "d:d", |_, given| double(libm::tanh(given.real(0)))),
    function("exp expl", "d:d", |_, given| double(libm::exp(given.real(0)))),
    function("exp2 exp2l", "d:d", |_, given| double(libm::exp2(given.real(0)))),
    function("log logl", "d:d", |_, given| double(libm::log(given.real(0)))),
    function("log2 log2l", "d:d", |_, given| double(libm::log2(given.real(0)))),
    function("log10 log10l", "d:d", |_, given| double(libm::log10(given.real(0)))),
    function("rint nearbyint", "d:d", |_, given| double(libm::rint(given.real(0)))),
    function("pow powl", "d:dd", |_, given| of_two(given, libm::pow)),
    function("atan2 atan2l", "d:dd", |_, given| of_two(given, libm::atan2)),
    function("fmod fmodl", "d:dd", |_, given| of_two(given, libm::fmod)),
    function("hypot hypotl", "d:dd", |_, given| of_two(given, libm::hypot)),
    function("fmin fminl", "d:dd", |_, given| of_two(given, libm::fmin)),
    function("fmax fmaxl", "d:dd", |_, given| of_two(given, libm::fmax)),
    function("copysign copysignl", "d:dd", |_, given| of_two(given, libm::copysign)),
    function("fma", "d:ddd", |_, given| {
        double(libm::fma(given.real(0), given.real(1), given.real(2)))
    }),
    function("lround lroundf", "i:d", |_, given| Ok((libm::round(given.real(0)) as i32).into())),
    function("llround", "l:d", |_, given| Ok(libm::round(given.real(0)) as i64)),
    function("ldexp scalbn", "d:di", |_, given| {
        double(libm::scalbn(given.real(0), given[1] as i32))
    }),
    function("frexp", "d:dp", |it, given| {
        let (fraction, power) = libm::frexp(given.real(0));
        it.store(given[1], Scalar::I32, power.into()).and(double(fraction))
    }),
    function("modf", "d:dp", |it, given| {
        let (fraction, whole) = libm::modf(given.real(0));
        it.store(given[1], Scalar::F64, from_real(whole)).and(double(fraction))
    }),
    function("isnan", "i:d", |_, given| Ok(given.real(0).is_nan().into())),
    function("isinf", "i:d", |_, given| Ok(given.real(0).is_infinite().into())),
    function("isfinite", "i:d", |_, given| Ok(given.real(0).is_finite().into())),
    function("signbit", "i:d", |_, given| Ok(given.real(0).is_sign_negative().into())),
];
