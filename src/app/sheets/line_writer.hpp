#pragma once

#include "app/sheets/page.hpp"

namespace calclife::app {

/// Goes down a block of columns beside a universe. Rows there may be a pixel high, so each line of text takes
/// as many as it needs, and merges them.
class line_writer {
public:
    static constexpr int line_pixels = 16;

    /// Gives the rows from the first visible one at `top` or below that are together that high. They are
    /// empty if there are too few.
    using row_finder = std::function<rect(std::int64_t top, int pixels)>;

    line_writer(page& target, row_finder rows, point corner, std::int64_t columns)
        : page_(&target), rows_(std::move(rows)), next_(corner), columns_(columns) {}

    /// Formats the next line, at least that high, and returns its cells.
    rect take(int pixels = line_pixels);
    /// Merges some columns of a line, and returns the first cell.
    rect field(const rect& line, std::int64_t column, std::int64_t columns = 1);
    /// A paragraph across all the columns. It returns the first cell.
    rect paragraph(const std::string& text, int pixels);
    std::int64_t next_row() const { return next_.y; }

private:
    page* page_;
    row_finder rows_;
    point next_;
    std::int64_t columns_;
};

/// A block of text that is to go beside a universe. The defaults are those of the panel.
struct block_size {
    std::int64_t columns = 2;
    /// As `line_writer` counts them.
    int lines = 30;
    /// The width that its columns will be given.
    int pixels = 300;
};

} // namespace calclife::app
