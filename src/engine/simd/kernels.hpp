#pragma once

// The contract between the engine and the kernels in this folder, which are compiled once per
// instruction set. Everything here is plain data: an inline function shared with the rest of the
// program could be kept by the linker in its AVX2 form and then run on a processor without AVX2.

#include "engine/simd/draws.hpp"
#include "engine/simd/number_steps.hpp"

#include <cstddef>
#include <cstdint>

namespace calclife::simd {

struct changes {
    std::int64_t births;
    std::int64_t deaths;
};

/// For `length` words, shifts each at `from` and adds its bits of `mask` to the one at `to`.
struct bit_copy {
    std::size_t to;
    std::size_t from;
    std::size_t length;
    std::uint64_t mask;
    /// To the left, or to the right if it is negative.
    int shift;
};

/// A rectangle of two-state cells, dealt out like cards so that no two neighbours share a vector. Column x
/// is bit `x / groups` of the column group `x % groups`. With three groups:
///
///                 bit 0   bit 1   bit 2
///     group 0       0       3       6     ...
///     group 1       1       4       7     ...    the columns to the west and east are in the groups beside
///     group 2       2       5       8     ...
///
/// A group is `length` words, one for each row, and the rows are dealt out likewise: each lane of a vector
/// has a run of consecutive rows, which goes on in the same lane of the next vector.
struct interleaved_cells {
    /// The kernel overwrites a spare group on each side, and reads one word beyond those.
    std::uint64_t* cells;
    /// Cells outside this mask come out dead. It leaves out the first and last rows.
    const std::uint64_t* keep;
    std::uint64_t* out;
    std::size_t groups;
    std::size_t length;
    /// Made in `cells` first, to fill the halo.
    const bit_copy* copies;
    std::size_t copy_count;
    /// For bit planes with chances, whose draws come for neighbouring columns together. Column x is then bit
    /// `x % 64` of the group `x / 64`, the halo to the west is the last bit of all, and the first row is the
    /// halo above line 0.
    bool columns_in_order;
};

/// A tile of the plane is 64 rows of 64 two-state cells. Bit x of a row is column x.
constexpr int tile_side = 64;
constexpr int band_rows = 4;

/// A bit for each row and each column of a tile that has a live cell.
struct occupancy {
    std::uint64_t rows;
    std::uint64_t columns;
};

/// What has to be right in a count: less is quicker. `population` is births less deaths.
enum class counting { births_and_deaths, population, nothing };

/// One generation of a tile of the plane, which replaces the generation before last.
struct tile_job {
    /// The bytes of the tile and of its neighbours, in reading order.
    std::uint8_t* const* around;
    /// For the caller's use.
    std::uint32_t tile;
    /// A bit for each band of rows that must be computed, and at least one; others may be too. Afterwards,
    /// the bands and the places of `around` that can see a cell change, or a few more.
    std::uint16_t bands;
    std::uint16_t places;
};

struct tile_batch {
    tile_job* jobs;
    /// At most 100,000.
    std::size_t size;
    /// Offsets from each of `around`: of the present cells, and of the cells to replace.
    std::size_t from;
    std::size_t to;
    counting counts;
};

/// A few hundred cells each way of a rule that only counts, in upright strips of 32-bit rows. The two outer
/// bits on each side of a row copy the strip beside it. Strips are cut into bands of eight rows. The
/// outermost strips and bands stay dead, and must not be awake.
struct strip_cells {
    static constexpr int strips = 24;
    static constexpr int margin = 2;
    static constexpr int strip_width = 32 - 2 * margin;
    static constexpr std::uint32_t own_bits = ((1U << strip_width) - 1) << margin;
    static constexpr int bands = 64;
    static constexpr int band_rows = 8;
    /// More than the rows of a strip, so that strips do not compete for the same lines of the cache.
    static constexpr int pitch = (bands + 10) * band_rows;

    /// The even generation, and the odd one, whose copied bits are not to be trusted.
    alignas(64) std::uint32_t rows[2][strips * pitch];
    /// For each strip, a bit for each band within two cells of a change in the even generation.
    std::uint64_t awake[strips];
    /// A bit for each band that has been awake.
    std::uint64_t used[strips];
    /// Where in `rows` the bands start that are half way to the next even generation.
    std::uint16_t due[strips * bands];
    std::size_t due_count;
};

constexpr int leaf_side = 16;
constexpr int leaf_generations = leaf_side / 2;

/// Counts for HashLife, whose base case turns four leaves into the one at their centre. See hashlife.cpp
/// for where `births` are counted.
struct leaf_report {
    std::uint32_t births;
    std::uint16_t last_births;
    std::uint16_t last_deaths;
};

/// 16 by 16 two-state cells, as 16 rows of 16 bits: NW, NE, SW and SE, and where their centre goes.
struct leaf_view {
    const void* quadrants[4];
    void* out;
};

/// One multiplexer of a circuit: wire `select` chooses wire `high` where set and `low` where clear.
/// Wires 0 to 8 are the places of the block, then come the two constants, then one wire per gate.
struct gate {
    std::uint8_t select;
    std::uint8_t low;
    std::uint8_t high;
};
constexpr int centre_wire = 4;
constexpr int wire_false = 9;
constexpr int wire_true = 10;
constexpr int first_gate_wire = 11;
/// No function of nine inputs has a larger reduced decision diagram.
constexpr int max_gates = 141;

/// A rule that depends only on the cell and on how many of its eight neighbours are alive.
struct count_rule {
    static constexpr int size = 9;
    /// A function of the cell. The low bit is its value for a dead one, and the high bit for a live one.
    enum answer : std::uint8_t { dead, opposite, same, alive };

    /// The answer for a total of the nine cells is the exclusive or of the terms whose index has no bit that
    /// the total lacks.
    std::uint8_t terms[size];
    /// Each term again, as `plain ^ (cell & if_alive)`. These are all ones or all zeros.
    std::uint64_t plain[size];
    std::uint64_t if_alive[size];
};

/// A two-state rule as gates, and in the quicker forms that are worked out from the same answers.
struct circuit {
    gate gates[max_gates];
    int size;
    int output;
    /// A bit for each block. The three cells above and then the three below are the index of its byte, and
    /// the three in the middle are that of its bit.
    std::uint8_t answers[64];
    /// Whether `by_count` holds the rule.
    bool only_counts;
    count_rule by_count;
};

/// A rule with many states, whose cells are codes of a few bits, each bit in a plane of its own. The first
/// planes are those that neighbours look at. Wires 0 and 1 are the constants, and then come the planes, the
/// results of the readings, the winners of each lot, and one wire for each gate.
struct bit_plane_program {
    static constexpr int most_planes = 8;
    /// The vectors that a wire holds, to pay for decoding a gate.
    static constexpr int batch = 4;

    /// Something about the neighbours at `places` in one plane.
    struct reading {
        /// A `count` has four bits, `any` tells whether that is above 0, and `map` applies `logic` to the
        /// block.
        enum class kind { count, any, map };
        kind what;
        int plane;
        unsigned places;
    };
    struct wide_gate {
        std::uint32_t select;
        std::uint32_t low;
        std::uint32_t high;
    };
    /// One draw for each cell of the wire `entrants`. Among those, each stake's wire has the cells with one
    /// same chance.
    struct lot {
        static constexpr int most_stakes = 30;

        std::uint64_t key;
        std::uint32_t entrants;
        std::uint32_t stakes[most_stakes];
        /// For each binary digit from the top, a bit for each stake whose chance has a 1 there.
        std::uint32_t stakes_with_digit[draw_digits];
        /// Later digits are all 0.
        int digits;
    };

    int planes;
    int planes_read;
    const reading* readings;
    std::size_t reading_count;
    /// For the one reading that is a `map`. Null is Conway's rule.
    const circuit* logic;
    const wide_gate* gates;
    std::size_t gate_count;
    /// They are drawn after the first `stake_gates` gates, and only for cells whose columns are in order.
    const lot* lots;
    std::size_t lot_count;
    std::size_t stake_gates;
    /// The wire of each plane's next value.
    std::uint32_t next[most_planes];
    /// Room for all the wires, aligned to 64 bytes.
    void* scratch;
};

/// Byte kernels work in whole chunks, and may read this far past what they need.
constexpr std::size_t chunk = 256;

/// Cells as bytes in one flat run that includes the halo columns, which `keep` masks out.
struct byte_view {
    const std::uint8_t* cells;
    /// 0xFF for a cell of the universe. Other cells come out dead and are not counted.
    const std::uint8_t* keep;
    std::uint8_t* out;
    std::ptrdiff_t stride;
    /// A multiple of `chunk`. The rule's radius in rows and columns, plus a chunk, is readable around it.
    std::size_t size;
};

/// The rows from `top` up to `bottom` of a tile of the plane. As a flat run of bytes, they have a stride of
/// `side + 2 * radius`.
struct tile_part {
    static constexpr int bands = 16;

    /// These three are as in `tile_job` and `tile_batch`.
    std::uint8_t* const* around;
    std::size_t from;
    std::size_t to;
    /// A power of two from 32 to 1,024, and no less than `radius`.
    int side;
    int radius;
    int top;
    int bottom;
};

/// The values from `first` to `first + span`.
struct interval {
    std::uint8_t first;
    std::uint8_t span;
};

/// A second count can ride in the high half of a count's byte. Draws go by the low half.
constexpr std::uint8_t second_count = 16;

/// Adds up the `flags` of the neighbours at `places`. They are laid out as the cells are.
struct counter {
    const std::uint8_t* flags;
    unsigned places;
};

/// The draw that a cell must win for a box to apply.
struct draw {
    /// The top byte of each cell's draw, laid out as the cells are.
    const std::uint8_t* top_bytes;
    /// That of the chance, by count: a lower draw wins, a higher one loses, and an equal one is left to
    /// `wins`.
    std::uint8_t bars[16];
    bool (*wins)(const void* context, std::size_t at, int count);
    const void* context;
};

/// Where state and count both fall in their intervals, the cell becomes `(old & old_mask) + add`.
struct box {
    interval states;
    interval counts;
    std::uint8_t old_mask;
    std::uint8_t add;
    std::uint16_t counter;
    /// Null for a box that always applies.
    const draw* lot;
};

/// The cells of the column `dx` away, from row `top` to row `bottom`, count `weight` times.
struct column_stretch {
    int dx;
    int top;
    int bottom;
    int weight;
};

/// The counts from `first` to `first + span`, modulo 2^32.
struct count_interval {
    std::uint32_t first;
    std::uint32_t span;
};

/// The widest range that can run on tiles of bits.
constexpr int widest_on_bits = 16;

/// Larger than Life and HROT.
struct wide_rule {
    /// A whole square is given by its first column.
    const column_stretch* stretches;
    std::size_t stretch_count;
    int range;
    bool square;
    int states;
    /// What each state counts for. If it is null, state 1 counts for 1.
    const std::uint8_t* worth;
    /// From the lowest count that can occur to the highest.
    std::uint32_t spread;
    /// Those for births, then those for survival.
    const count_interval* intervals;
    std::size_t births;
    std::size_t survivals;
};

struct kernel_set {
    const char* name;
    /// How many words a vector holds.
    int word_lanes;
    /// `size` words, in whole vectors.
    std::int64_t (*count_bits)(const void* bits, std::size_t size);
    /// Returns the births. Here and below, a null `logic` is Conway's rule.
    std::int64_t (*step_interleaved)(const interleaved_cells& view, const circuit* logic);
    /// Returns by how much the births and deaths from the present cells to the new ones exceed those to the
    /// cells replaced.
    changes (*step_tiles)(const tile_batch& batch, const circuit* logic);
    /// These two do the same for bit planes, which are `plane_words` apart or, in a tile, follow each other.
    changes (*step_interleaved_planes)(const interleaved_cells& view, std::size_t plane_words,
                                       const bit_plane_program& program);
    changes (*step_tile_planes)(const tile_batch& batch, const bit_plane_program& program);
    occupancy (*find_occupancy)(const std::uint8_t* tile);
    /// Computes the odd generation, unless a band on the border is awake. Returns whether it did.
    bool (*step_strips_to_odd)(strip_cells& strip_field, const circuit* logic);
    /// Returns by how much the even generation's population has grown.
    std::int64_t (*step_strips_to_even)(strip_cells& strip_field, const circuit* logic);
    /// Runs up to `leaf_generations` generations, each with its own circuit. A null list is Conway's rule.
    leaf_report (*step_leaves)(const leaf_view& view, int generations, const circuit* const* logic);
    /// Sets each of `size` flags, a multiple of `chunk`, to whether its cell is in one of the intervals.
    void (*flag)(const std::uint8_t* cells, std::uint8_t* flags, std::size_t size, const interval* states,
                 std::size_t intervals);
    /// Writes the top byte of the draws of `size` cells of a line, from column `first` on. It may overwrite a
    /// chunk more.
    void (*draw_line)(std::uint8_t* out, std::size_t size, std::int64_t first, std::int64_t line,
                      std::uint64_t key);
    /// Later boxes win over earlier ones.
    changes (*run_boxes)(const byte_view& view, const counter* counters, const box* boxes, std::size_t count);
    /// `sums` is scratch space for `size + (2 * range + 2) * (stride + 1) + 2 * chunk` values.
    changes (*run_wide)(const byte_view& view, const wide_rule& wide, std::uint32_t* sums);
    /// Copies the rows to a flat run that starts at `present`, and their halo around it.
    void (*gather_rows)(const tile_part& rows, std::uint8_t* present);
    /// Stores the flat run `next` in the tile, and returns as `step_tiles` does. The marks of the columns
    /// where a band changes are set in its word of `changed`.
    changes (*replace_rows)(const tile_part& rows, const std::uint8_t* present, const std::uint8_t* next,
                            const std::uint8_t* column_marks, std::uint64_t* changed);
    /// Computes at least these rows of a tile of bits, and reports likewise, with a bit for each column.
    changes (*step_wide_rows)(const tile_part& rows, const wide_rule& wide, std::uint64_t* changed);
    /// Takes each step for the first `size` numbers of its slots.
    void (*run_numbers)(const number_step* steps, std::size_t count, double* const* slots, std::size_t size);
    /// Adds to `changes`.
    void (*compare_numbers)(const double* before, const double* after, std::size_t size,
                            number_changes& changes);
};

} // namespace calclife::simd
