// Arithmetic on four independent floats.

// @inline
export function splat(x: f32): v128 {
  return f32x4.splat(x);
}

// @inline
export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

// @inline
export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

// @inline
export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

// @inline
export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** a · b + c. */
// @inline
export function mad(a: v128, b: v128, c: v128): v128 {
  return add(mul(a, b), c);
}

// @inline
export function square(a: v128): v128 {
  return mul(a, a);
}

// @inline
export function oneMinus(a: v128): v128 {
  return sub(splat(1), a);
}

// @inline
export function mix(a: v128, b: v128, t: v128): v128 {
  return mad(sub(b, a), t, a);
}

// Floats that are not negative order as their bits do, and any negative float is a negative integer.
// Integer min and max are one instruction on both Arm and x86, which the float ones are not.

/** The larger of the two, provided that one of them is not negative. */
// @inline
export function atLeast(a: v128, floor: v128): v128 {
  return i32x4.max_s(a, floor);
}

/** The smaller of the two. If both are negative, it is either. */
// @inline
export function atMost(a: v128, ceiling: v128): v128 {
  return i32x4.min_s(a, ceiling);
}

// @inline
export function positivePart(a: v128): v128 {
  return atLeast(a, splat(0));
}

// @inline
export function saturate(a: v128): v128 {
  return atMost(positivePart(a), splat(1));
}

/** `value` where `gate` is above 0, and 0 elsewhere. */
// @inline
export function wherePositive(gate: v128, value: v128): v128 {
  return v128.and(f32x4.gt(gate, splat(0)), value);
}

// @inline
export function dot3(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return mad(ax, bx, mad(ay, by, mul(az, bz)));
}

// @inline
export function lengthSq3(x: v128, y: v128, z: v128): v128 {
  return dot3(x, y, z, x, y, z);
}

/** 1 / √x, or 0 where x is 0. In this form the root and the division do not wait for each other. */
// @inline
export function inverseSqrtOrZero(x: v128): v128 {
  return mul(f32x4.sqrt(x), div(splat(1), atLeast(x, splat(2e-38))));
}

/** (1 − cosine)⁵, for a cosine in [0, 1]. */
// @inline
export function schlickWeight(cosine: v128): v128 {
  const x = oneMinus(cosine);
  return mul(square(square(x)), x);
}

/** log₂ of a positive float, from the series of atanh. The error is relative even near 1, as large powers need. */
// @inline
export function log2(x: v128): v128 {
  // Splits x into 2^exponent times a mantissa between √½ and √2.
  const exponent = i32x4.shr_s(i32x4.sub(x, splat(Mathf.SQRT1_2)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = div(sub(mantissa, splat(1)), add(mantissa, splat(1)));
  const s2 = square(s);
  const series = mad(s2, mad(s2, mad(s2, splat(2.0 / 7), splat(2.0 / 5)), splat(2.0 / 3)), splat(2));
  return mad(mul(s, series), splat(Mathf.LOG2E), f32x4.convert_i32x4_s(exponent));
}

/** 2^x for x below 127, to 3e-6. It stops at 2⁻¹⁰⁰, which keeps products clear of slow subnormal floats. */
// @inline
export function exp2(x: v128): v128 {
  const floored = f32x4.pmax(x, splat(-100));
  const whole = f32x4.nearest(floored);
  const t = mul(sub(floored, whole), splat(Mathf.LN2));
  const tail = mad(t, mad(t, splat(1.0 / 120), splat(1.0 / 24)), splat(1.0 / 6));
  const series = mad(t, mad(t, mad(t, tail, splat(0.5)), splat(1)), splat(1));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(whole), 23));
}

/** base^exponent, or 0 where the base is not above 0. */
// @inline
export function power(base: v128, exponent: v128): v128 {
  return wherePositive(base, exp2(mul(exponent, log2(base))));
}

/** The angle of (x, y), from −π to π, to 2e-7 (Abramowitz and Stegun 4.4.49). */
// @inline
export function arcTangent(y: v128, x: v128): v128 {
  const across = f32x4.abs(x);
  const up = f32x4.abs(y);
  const t = div(atMost(across, up), atLeast(atLeast(across, up), splat(1e-37)));
  const s = square(t);
  const high = mad(
    s,
    mad(s, mad(s, splat(0.0028662257), splat(-0.0161657367)), splat(0.0429096138)),
    splat(-0.07528964),
  );
  const low = mad(s, mad(s, mad(s, high, splat(0.1065626393)), splat(-0.1420889944)), splat(0.1999355085));
  let angle = mad(mul(t, s), mad(s, low, splat(-0.3333314528)), t);
  angle = v128.bitselect(sub(splat(Mathf.PI / 2), angle), angle, f32x4.gt(up, across));
  angle = v128.bitselect(sub(splat(Mathf.PI), angle), angle, f32x4.lt(x, splat(0)));
  return v128.or(angle, v128.and(y, splat(-0.0)));
}

/** The floats at four indices of an array. */
// @inline
export function gather(array: usize, indices: v128): v128 {
  const offsets = i32x4.shl(indices, 2);
  let values = v128.load32_zero(array + <usize>i32x4.extract_lane(offsets, 0));
  values = v128.load32_lane(array + <usize>i32x4.extract_lane(offsets, 1), values, 1);
  values = v128.load32_lane(array + <usize>i32x4.extract_lane(offsets, 2), values, 2);
  return v128.load32_lane(array + <usize>i32x4.extract_lane(offsets, 3), values, 3);
}

/** first, first + 1, first + 2 and first + 3, as floats. */
// @inline
export function countFrom(first: i32): v128 {
  return add(splat(<f32>first), f32x4(0, 1, 2, 3));
}

// @inline
export function sumOfLanes(a: v128): f32 {
  return f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1) + f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3);
}

/** Moves the second lane to the first, and so on round. */
// @inline
export function nextLane(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 1, 2, 3, 0);
}

/** cos 2πt, to 1e-5. */
// @inline
export function cosineOfTurn(t: v128): v128 {
  const x = mul(sub(splat(0.25), f32x4.abs(sub(t, f32x4.nearest(t)))), splat(2 * Mathf.PI));
  const s = square(x);
  const tail = mad(s, mad(s, splat(0.0000026), splat(-0.00019807)), splat(0.00833302));
  return mul(x, mad(s, mad(s, tail, splat(-0.16666657)), splat(1)));
}

/**
 * Passes a value through 16 bytes of scratch memory. V8 moves arithmetic down to the branch that uses it, even into
 * a loop, where it is then done again on every turn. It leaves a load where it is.
 */
// @inline
export function hoisted<T>(scratch: usize, value: T): T {
  store<T>(scratch, value);
  return load<T>(scratch);
}
