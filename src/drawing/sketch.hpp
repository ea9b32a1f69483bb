#pragma once

#include "drawing/pixel_buffer.hpp"

#include <string>
#include <variant>

namespace calclife {

/// A drawing that has words in it. Only the office can draw letters, so this lists its parts, the lowest
/// first.
struct sketch {
    struct box {
        rect area;
        colour fill = 0;
        bool operator==(const box&) const = default;
    };

    enum class side { left, middle, right };

    /// The letters are as large as lets that many lines fill the area, or smaller if the text needs it.
    struct words {
        std::string text;
        rect area;
        colour ink = 0;
        side aligned = side::left;
        bool bold = false;
        int lines = 1;
        bool operator==(const words&) const = default;
    };

    /// Names, each after a square of its colour. They are sized as words are.
    struct legend {
        std::vector<std::pair<colour, std::string>> entries;
        rect area;
        colour ink = 0;
        int lines = 1;
        bool operator==(const legend&) const = default;
    };

    struct picture {
        point corner;
        pixel_buffer pixels;
        bool operator==(const picture&) const = default;
    };

    point size;
    colour ground = 0xFFFFFF;
    std::vector<std::variant<box, words, legend, picture>> parts;

    template <typename Part>
    void add(Part part) {
        parts.emplace_back(std::move(part));
    }
    bool operator==(const sketch&) const = default;
};

using legend_entries = decltype(sketch::legend::entries);

} // namespace calclife
