#include "calc/view/fill_offset.hpp"

#include "calc/office/bitmap.hpp"

#include <com/sun/star/awt/XBitmap.hpp>
#include <com/sun/star/awt/XDevice.hpp>

#include <array>

namespace calclife::calc {

std::optional<int> find_fill_offset(const controller_ref& view, const pane_geometry& pane,
                                    const rect& cells) {
    const rect covered = pane.pixels_of(cells);
    if (covered.empty())
        return std::nullopt;
    repaint(view, pane.window, {0, 0, 1, 1}); // This brings on whatever painting is still due.
    // A pane reads rectangles in hundredths of a millimetre, so its parent is asked.
    const rect place = covered.moved(place_of(pane.window).corner());
    const auto screen = as<css::awt::XDevice>(parent_of(view, pane.window))
                            ->createBitmap(place_of(pane.window).x, place.y, pane.size.x, place.height);
    const std::vector<int> changes = colour_changes(screen->getDIB());
    if (std::ssize(changes) != pane.size.x)
        return std::nullopt;

    // Each boundary between two columns votes for the offset at which the colour changes.
    std::array<int, 2> votes{};
    for (std::size_t i = 0; i < pane.columns.lines.size(); ++i) {
        if (pane.columns.lines[i] < cells.x || pane.columns.lines[i] > cells.right())
            continue;
        for (const int offset : {0, 1})
            if (const int x = pane.columns.starts[i] - offset; x > 0 && x < pane.size.x)
                votes[offset] += changes[pane.right_to_left ? pane.size.x - x : x];
    }
    if (std::abs(votes[0] - votes[1]) < covered.height / 2 + 1)
        return std::nullopt;
    return votes[1] > votes[0] ? 1 : 0;
}

} // namespace calclife::calc
