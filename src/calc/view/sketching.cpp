#include "calc/view/sketching.hpp"

#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"
#include "core/text.hpp"

#include <com/sun/star/awt/FontDescriptor.hpp>
#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/awt/XFont.hpp>
#include <com/sun/star/awt/XGraphics.hpp>

namespace calclife::calc {

namespace {

constexpr std::int64_t smallest_letters = 8;

class sketch_painter {
public:
    explicit sketch_painter(const ref<css::awt::XDevice>& device)
        : device_(device), graphics_(as<css::awt::XGraphics>(device->createGraphics())) {}

    void operator()(const sketch::box& part) const { fill(part.area, part.fill, part.fill); }

    void operator()(const sketch::picture& part) const {
        const point size = part.pixels.size;
        graphics_->draw(device_->createDisplayBitmap(as_bitmap(as_bmp(part.pixels))), 0, 0, size.x, size.y,
                        part.corner.x, part.corner.y, size.x, size.y);
    }

    void operator()(const sketch::words& part) {
        if (part.text.empty())
            return;
        const rect& area = part.area;
        if (part.lines > 1) {
            std::vector<std::string> words;
            for (const std::string_view word : text::tokens(part.text, " "))
                words.push_back(std::string(word) + ' ');
            return flow(words, area, part.lines, 0,
                        [&](std::size_t index, point at) { write(words[index], at, part.ink); });
        }
        choose_font(area.height, part.bold);
        std::int64_t width = width_of(part.text);
        if (width > area.width) {
            choose_font(std::max(area.height * area.width / width, smallest_letters), part.bold);
            width = width_of(part.text);
        }
        write(part.text,
              {area.x + (area.width - width) * static_cast<int>(part.aligned) / 2,
               area.y + (area.height - letters_) * 3 / 4},
              part.ink);
    }

    void operator()(const sketch::legend& part) {
        std::vector<std::string> names;
        names.reserve(part.entries.size());
        for (const auto& [shade, name] : part.entries)
            names.push_back(name + (names.size() + 1 < part.entries.size() ? "    " : ""));
        flow(names, part.area, part.lines, 1.35, [&](std::size_t index, point at) {
            fill({at.x, at.y + letters_ / 12, letters_, letters_}, part.entries[index].first, 0x828A95);
            write(names[index], {at.x + letters_ * 27 / 20, at.y}, part.ink);
        });
    }

private:
    /// Lays out texts in lines, in the largest letters with which they fit. Each has room before it, counted
    /// in heights of a letter.
    void flow(const std::vector<std::string>& texts, const rect& area, int lines, double room,
              const std::function<void(std::size_t, point)>& draw) {
        std::vector<point> places;
        for (std::int64_t letters = area.height * 4 / (5 * std::int64_t{lines}); !texts.empty();
             letters = letters * 9 / 10) {
            choose_font(std::max(letters, smallest_letters), false);
            places.clear();
            point at{0, letters_ / 12};
            bool fits = true;
            for (const std::string& one : texts) {
                const std::int64_t width = width_of(one) + std::lround(room * static_cast<double>(letters_));
                if (at.x > 0 && at.x + width > area.width)
                    at = {0, at.y + letters_ * 6 / 5};
                places.push_back(area.corner() + at);
                at.x += width;
                fits = fits && at.x <= area.width && at.y + letters_ <= area.height;
            }
            if (fits || letters <= smallest_letters)
                break;
        }
        for (std::size_t index = 0; index < places.size(); ++index)
            draw(index, places[index]);
    }

    /// This font comes with the office, and its digits are all of one width.
    void choose_font(std::int64_t letters, bool bold) {
        css::awt::FontDescriptor chosen;
        chosen.Name = to_uno("Liberation Sans");
        chosen.Height = static_cast<sal_Int16>(letters);
        chosen.Weight = bold ? css::awt::FontWeight::BOLD : css::awt::FontWeight::NORMAL;
        font_ = device_->getFont(chosen);
        graphics_->selectFont(chosen);
        letters_ = letters;
    }

    std::int64_t width_of(const std::string& text) const { return font_->getStringWidth(to_uno(text)); }

    void write(const std::string& text, point at, colour ink) const {
        graphics_->setTextColor(static_cast<sal_Int32>(ink));
        graphics_->drawText(at.x, at.y, to_uno(text));
    }

    void fill(const rect& area, colour inside, colour line) const {
        graphics_->setLineColor(static_cast<sal_Int32>(line));
        graphics_->setFillColor(static_cast<sal_Int32>(inside));
        graphics_->drawRect(area.x, area.y, area.width, area.height);
    }

    ref<css::awt::XDevice> device_;
    ref<css::awt::XGraphics> graphics_;
    ref<css::awt::XFont> font_;
    std::int64_t letters_ = 0;
};

} // namespace

void draw_sketch(const ref<css::awt::XDevice>& device, const sketch& drawn) {
    sketch_painter painter(device);
    painter(sketch::box{{0, 0, drawn.size.x, drawn.size.y}, drawn.ground});
    for (const auto& part : drawn.parts)
        std::visit(painter, part);
}

Sequence<sal_Int8> as_bmp(const office& host, const sketch& drawn, int resolution) {
    const auto device =
        as<css::awt::XDevice>(host.toolkit()->createScreenCompatibleDevice(drawn.size.x, drawn.size.y));
    draw_sketch(device, drawn);
    return with_resolution(
        as<css::awt::XBitmap>(device->createBitmap(0, 0, drawn.size.x, drawn.size.y))->getDIB(), resolution);
}

} // namespace calclife::calc
