#pragma once

#include "calc/office/uno.hpp"

#include <com/sun/star/io/XInputStream.hpp>

#include <filesystem>

namespace calclife::calc {

Sequence<sal_Int8> to_bytes(std::string_view bytes);
/// Refuses a stream of more than `limit` bytes.
std::string read_stream(const ref<css::io::XInputStream>& stream, std::size_t limit);
/// The file that a `file:` URL or a plain path names. Refuses any other URL.
std::filesystem::path local_path(const OUString& url);

OUString url_of(const std::filesystem::path& file);

} // namespace calclife::calc
