#pragma once

// Any rule that only counts the eight neighbours, such as B36/S23, in a time that does not depend on the
// rule.
//
// Adders like those of Conway's rule give the total of the nine cells, in binary. The rule is then a
// polynomial in those digits and in the cell itself, with "and" for a product and "exclusive or" for a sum.
// Every such rule is the same polynomial with other coefficients, so one piece of code serves them all: see
// `count_rule`.

#include "engine/simd/bit_logic.hpp"

namespace calclife::simd::CALCLIFE_ISA {

/// The middle line of a block, added up without its centre and with it. Each logic reads only one of the
/// sums, and the compiler drops the other.
struct middle_line {
    words centre;
    two_bits beside;
    two_bits sum;
};

/// It is called as `count_logic` is, so that one kernel serves both.
struct conway_logic {
    words operator()(two_bits before, const middle_line& middle, two_bits after) const {
        return conway_of(middle.centre, before, middle.beside, after);
    }
};

/// The total of each block, from the sums of its three lines.
struct block_total {
    block_total(two_bits a, two_bits b, two_bits c) {
        const two_bits low = add(a.ones, b.ones, c.ones);
        const two_bits high = add(a.twos, b.twos, c.twos);
        ones = low.ones;
        twos = low.twos ^ high.ones;
        fours = high.twos ^ (low.twos & high.ones);
        eights = high.twos & ~fours;
    }

    words ones;
    words twos;
    words fours;
    words eights;
};

#if defined(__AVX512F__)
/// All the coefficients fit in registers, and each takes one instruction.
class count_logic {
public:
    struct scratch {};

    count_logic(const count_rule& rule, scratch& /*unused*/) {
        for (int term = 0; term < count_rule::size; ++term) {
            plain_[term] = words{} + rule.plain[term];
            if_alive_[term] = words{} + rule.if_alive[term];
        }
    }

    words operator()(two_bits before, const middle_line& middle, two_bits after) const {
        const block_total total(before, middle.sum, after);
        const words alive_and_odd = middle.centre & total.ones;
        // Adds the terms `first` and `first + 1`, to a sum that has the first's plain part already.
        const auto add_pair = [&](words sum, int first) {
            sum = add_product(sum, middle.centre, if_alive_[first]);
            sum = add_product(sum, total.ones, plain_[first + 1]);
            return add_product(sum, alive_and_odd, if_alive_[first + 1]);
        };
        const auto half = [&](int first) {
            return add_pair(multiply_add(add_pair(plain_[first + 2], first + 2), total.twos, plain_[first]),
                            first);
        };
        return add_product(add_product(half(0), total.fours, half(4)), total.eights,
                           add_product(plain_[8], middle.centre, if_alive_[8]));
    }

private:
    // Both give `sum ^ (a & b)`. The instruction overwrites its first operand, which costs a copy if that is
    // needed again.
    static words add_product(words sum, words a, words b) {
        return words(_mm512_ternarylogic_epi64(__m512i(sum), __m512i(a), __m512i(b), 0x78));
    }
    static words multiply_add(words a, words b, words sum) {
        return words(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(sum), 0x6a));
    }

    words plain_[count_rule::size];
    words if_alive_[count_rule::size];
};
#else
/// A term is one of four functions of the cell. All four are stored and the rule says which to load, so half
/// of the polynomial takes no arithmetic.
class count_logic {
public:
    using scratch = words[4];

    count_logic(const count_rule& rule, scratch& answers) : answers_(answers) {
        answers[count_rule::dead] = words{};
        answers[count_rule::alive] = ~words{};
        for (int term = 0; term < count_rule::size; ++term)
            terms_[term] = answers + rule.terms[term];
    }

    words operator()(two_bits before, const middle_line& middle, two_bits after) const {
        answers_[count_rule::same] = middle.centre;
        answers_[count_rule::opposite] = ~middle.centre;
        const block_total total(before, middle.sum, after);
        const auto pair = [&](int first) { return *terms_[first] ^ (total.ones & *terms_[first + 1]); };
        const auto half = [&](int first) { return pair(first) ^ (total.twos & pair(first + 2)); };
        return half(0) ^ (total.fours & half(4)) ^ (total.eights & *terms_[8]);
    }

private:
    words* answers_;
    const words* terms_[count_rule::size];
};
#endif

/// Whether `with_counting_logic` takes it.
inline bool only_counts(const circuit* logic) {
    return logic == nullptr || logic->only_counts;
}

/// Returns `step(make)`, where `make()` gives a `conway_logic` or a `count_logic`. The kernel makes its own,
/// so that the compiler knows that no store to the cells can change it.
template <typename Step>
auto with_counting_logic(const circuit* logic, Step step) {
    if (logic == nullptr)
        return step([] { return conway_logic(); });
    count_logic::scratch room;
    return step([logic, &room] { return count_logic(logic->by_count, room); });
}

} // namespace calclife::simd::CALCLIFE_ISA
