#pragma once

#include "engine/field/colour_scale.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// A universe at one generation. Cheap to copy.
struct snapshot {
    ledger counters;
    cell_tree cells;
    /// The point of the plane that the range's first cell shows.
    point corner;
    /// What the window's cells hold under a rule of formulas. If it is null, they hold their states.
    field_ptr numbers;

    std::size_t bytes() const { return cells.bytes() + (numbers ? numbers->bytes() : 0); }
    /// What to look up in a palette for each cell of a range of that size: its state or, where there are
    /// `scales`, the band of one of its variables.
    grid shades(const rect& range, std::span<const colour_scale> scales, std::size_t variable = 0) const;
    /// The numbers of that many variables in a range of that size.
    field_ptr numbers_in(const rect& range, std::size_t variables) const;

    rect window(const rect& range) const { return {corner.x, corner.y, range.width, range.height}; }
    /// Where cells can be, with the edges of `setup` put around the window.
    rect space(const universe_setup& setup) const;
    /// The live cells that a range of that size does not show.
    big outside(const rect& range) const;
    /// The live cells that would lie beyond the edges of `setup`, put around the window.
    big beyond(const universe_setup& setup) const;
};

/// The start of a new ledger.
snapshot seeded(const cell_tree& cells, big generation = 0);

/// Replaces all the cells. The difference goes into Placed.
snapshot with_cells(snapshot changed, cell_tree cells);

/// Replaces what a range of size `old_range` showed by `content`. The difference goes into Placed.
snapshot with_window(const snapshot& before, const rect& old_range, const grid& content);

/// The same for cells that hold numbers.
snapshot with_numbers(const snapshot& before, const rect& old_range, point size,
                      std::vector<number_grid> content);
/// Sets cells anywhere on the plane. The difference goes into Placed.
snapshot with_edits(const snapshot& before, std::span<const cell> changes);
/// The same, but quicker if the changes all lie in what a range of that size shows.
snapshot with_edits_near(const snapshot& before, const rect& range, std::span<const cell> changes);

/// Adds live cells anywhere on the plane. The difference goes into Placed.
snapshot with_cells_added(const snapshot& before, const cell_tree& added);

/// Both rectangles are counted from the range's first cell.
struct selected_cells {
    rect area;
    /// Where an edit may put them: the range for a selection in the sheet, and anywhere for one in the
    /// viewer.
    rect room;
};

/// Empties the part and adds `replacement`, which is counted likewise. Refuses to cover a live cell or to
/// leave the room.
snapshot with_part_replaced(const snapshot& before, const selected_cells& part, const cell_tree& replacement);

/// What `setup` can run: states that the rule lacks become 1, and cells beyond the edges are taken out of
/// Placed. In each direction that has an end, the window becomes the origin.
snapshot adapted_to(const snapshot& before, const universe_setup& setup);

/// The cells in states that the rule lacks.
big cells_in_unknown_states(const cell_tree& cells, const rule_spec& rule);

/// Refuses unless the range is a window, on the plane or on a tube.
void require_window(const universe_setup& setup);

/// The corner that puts the middle of `target` in the middle of a range of that size.
point corner_centred_on(const rect& target, const rect& range);

} // namespace calclife
