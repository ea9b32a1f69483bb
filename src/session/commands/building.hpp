#pragma once

// Editing for those who build things: a pattern that floats until it is placed, and advancing only a part.

#include "session/session.hpp"

namespace calclife {

/// A pattern that follows the pointer. It is no part of the universe until it lands.
class floating_pattern {
public:
    enum class change { rotate_right, rotate_left, flip_left_right, flip_top_bottom, advance };

    /// The cells are as `in_step_with` gives them. Refuses a pattern that does not fit between the universe's
    /// edges.
    floating_pattern(const cell_tree& cells, const universe_setup& setup);

    /// `universe` gives the rule for `change::advance`. Refuses to let the pattern die out.
    void apply(change how, const universe_session& universe);
    /// Moves it from where it was last shown, away from the pointer.
    void nudge(point by) { nudged_ = nudged_ + std::exchange(held_back_, {}) + by; }

    /// The cells with their middle at `pointer`, or as near to it as they fit in `room`.
    cell_tree at(point pointer, const rect& room) const;

private:
    cell_tree cells_;
    std::shared_ptr<const rule_spec> rule_;
    /// The generations that it has been advanced by, which a rule with phases needs to know.
    big advanced_ = 0;
    point nudged_;
    /// How far an edge of the room had pushed it when it was last shown.
    mutable point held_back_;
};

/// Adds live cells just where they are on the plane. Refuses if one would lie beyond an edge.
void land(universe_session& universe, const cell_tree& cells);

/// Turns, flips or advances all the cells, also those outside the window. A turn is about the window's
/// middle.
void change_all(universe_session& universe, const message& title, floating_pattern::change how,
                int generations = 1);
void shift_all(universe_session& universe, const message& title, point by);

/// Turns or flips the selected cells about their middle, or else moves them `by`. Refuses to cover a live
/// cell or to leave their room. Returns the rectangle that they now take.
rect rearrange(universe_session& universe, const message& title, const selected_cells& part,
               std::optional<floating_pattern::change> how, point by = {});

/// Advances the selected cells as if they were alone, and leaves the rest and the generation as they are. The
/// change in population goes into Placed. It refuses likewise, and returns their area, enlarged to hold the
/// result.
rect advance_part(universe_session& universe, const selected_cells& part, int generations);
constexpr int most_generations_for_a_part = 1000;

} // namespace calclife
