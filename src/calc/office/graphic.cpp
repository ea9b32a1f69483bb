#include "calc/office/graphic.hpp"

#include "calc/office/files.hpp"
#include "formats/io/files.hpp"

#include <com/sun/star/awt/Size.hpp>
#include <com/sun/star/graphic/GraphicProvider.hpp>
#include <com/sun/star/io/SequenceInputStream.hpp>
#include <com/sun/star/io/XSeekable.hpp>
#include <com/sun/star/io/XStream.hpp>
#include <cppuhelper/implbase1.hxx>

namespace calclife::calc {

namespace {

class bmp_bitmap : public cppu::WeakImplHelper1<css::awt::XBitmap> {
public:
    explicit bmp_bitmap(const Sequence<sal_Int8>& file) : file_(file) {}

    css::awt::Size SAL_CALL getSize() override { return {}; }
    Sequence<sal_Int8> SAL_CALL getDIB() override { return file_; }
    Sequence<sal_Int8> SAL_CALL getMaskDIB() override { return {}; }

private:
    Sequence<sal_Int8> file_;
};

} // namespace

ref<css::awt::XBitmap> as_bitmap(const Sequence<sal_Int8>& bmp) {
    return new bmp_bitmap(bmp);
}

ref<css::graphic::XGraphic> as_graphic(const office& host, const Sequence<sal_Int8>& bmp) {
    const auto stream = css::io::SequenceInputStream::createStreamFromSequence(host.context(), bmp);
    return css::graphic::GraphicProvider::create(host.context())
        ->queryGraphic(make_arguments({{"InputStream", as<css::io::XInputStream>(stream)}}));
}

std::string as_png(const office& host, const Sequence<sal_Int8>& bmp, point on_paper) {
    const arguments size = make_arguments({{"LogicalWidth", static_cast<sal_Int32>(on_paper.x)},
                                           {"LogicalHeight", static_cast<sal_Int32>(on_paper.y)}});
    const auto file = as<css::io::XStream>(host.create("com.sun.star.io.TempFile"));
    css::graphic::GraphicProvider::create(host.context())
        ->storeGraphic(
            as_graphic(host, bmp),
            make_arguments({{"OutputStream", file}, {"MimeType", "image/png"}, {"FilterData", size}}));
    as<css::io::XSeekable>(file)->seek(0);
    return read_stream(file->getInputStream(), max_file_bytes);
}

} // namespace calclife::calc
