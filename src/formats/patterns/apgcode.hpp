#pragma once

// Catagolue's names for objects, such as xs4_33 for the block: a kind, a number, and the cells in
// extended Wechsler format.

#include "engine/cell_tree.hpp"

#include <string>

namespace calclife {

constexpr std::size_t max_apgcode_size = 1 << 16;

/// True if the word starts as the code of a still life, an oscillator or a spaceship does.
bool is_apgcode(std::string_view word);

/// Refuses a code of several states, and a still life whose population is not the one it announces.
cell_tree decode_apgcode(std::string_view code);

/// The part of a code after the underscore, for one phase: the first by `wechsler_before` among its eight
/// orientations. Any live state counts, and dead margins do not.
std::string canonical_wechsler(const grid& phase);

/// The order that picks an object's code among those of its phases: shorter first, then alphabetical.
bool wechsler_before(std::string_view a, std::string_view b);

} // namespace calclife
