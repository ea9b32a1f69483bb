#include "core/cell_value.hpp"

#include "core/text.hpp"

#include <cmath>
#include <sstream>

namespace calclife {

std::string text_of(const cell_value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        std::ostringstream out;
        out.imbue(std::locale::classic());
        out.precision(15);
        out << *number;
        return out.str();
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? std::string(calclife::text::trim(*text)) : "";
}

cell_value counter_value(big count) {
    constexpr big sixteen_digits = 1'000'000'000'000'000;
    if (count >= sixteen_digits || count <= -sixteen_digits)
        return to_string(count);
    return static_cast<double>(count);
}

message decimal_text(double value, int decimals) {
    const std::int64_t scale = std::llround(std::pow(10.0, decimals));
    const std::int64_t digits = std::llround(std::abs(value) * static_cast<double>(scale));
    std::string fraction = std::to_string(digits % scale + scale).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    const message whole((value < 0 && digits > 0 ? "-" : "") + std::to_string(digits / scale));
    return fraction.empty() ? whole : say("explain_decimal", whole, fraction);
}

} // namespace calclife
