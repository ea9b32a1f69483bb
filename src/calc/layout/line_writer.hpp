#pragma once

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// The rows from the first visible one at `top` or below that are together that high. Empty if there are too
/// few.
rect line_at(const sheet_ref& sheet, std::int64_t top, int pixels);

/// Goes down a block of columns beside a universe. Rows there may be a pixel high, so each line of text
/// takes as many as it needs, and merges them.
class line_writer {
public:
    static constexpr int line_pixels = 16;

    line_writer(const sheet_ref& sheet, point corner, std::int64_t columns)
        : sheet_(sheet), next_(corner), columns_(columns) {}

    /// Formats the next line, at least that high, and returns its cells.
    rect take(int pixels = line_pixels);
    /// Merges cells, and returns the first.
    range_ref joined(const rect& area) const;
    /// One column of a line, merged.
    range_ref field(const rect& line, std::int64_t column) const {
        return joined({line.x + column, line.y, 1, line.height});
    }
    /// A paragraph across all the columns.
    range_ref paragraph(const std::string& text, int pixels);

private:
    sheet_ref sheet_;
    point next_;
    std::int64_t columns_;
};

} // namespace calclife::calc
