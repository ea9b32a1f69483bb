#pragma once

#include "calc/office/office.hpp"

namespace calclife::calc {

/// Refuses a clipboard that holds no text.
std::string clipboard_text(const office& host);

void copy_to_clipboard(const office& host, const std::string& text);
/// A picture, as the bytes of both kinds of file.
void copy_to_clipboard(const office& host, const Sequence<sal_Int8>& png, const Sequence<sal_Int8>& bmp);

} // namespace calclife::calc
