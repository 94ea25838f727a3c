#include "press/write.h"

#include <cairo-svg.h>

static cairo_status_t to_stream(void *stream, const unsigned char *data, unsigned length)
{
    return fwrite(data, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

cairo_status_t write_svg(const Book *book, size_t index, FILE *stream)
{
    Size size = g_array_index(book->pages, Page, index).size;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(to_stream, stream, size.width / MM, size.height / MM);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_MM);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, 1 / MM, 1 / MM);
    page_paint(cr, NULL, book, index);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return status;
}
