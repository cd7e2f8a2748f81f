/* The vectorised twin of _kernel.py, which documents each function. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#endif

enum { MOST = 128, MOST_FEATURES = 8192, BLOCK = 32, TOP_ACTIVATION = 2047 };

/* The weights of two neighbouring inputs lie side by side, as a multiply-add instruction wants them. */
typedef struct {
    int inputs, units;
    int16_t weights[MOST * MOST];
    int32_t bias[MOST];
} Layer;

typedef struct {
    Layer shared, row, second, output;
} Network;

static void add_plainly(const Layer *layer, const int16_t *in, const int32_t *start, int32_t *sums) {
    memcpy(sums, start, layer->units * sizeof *sums);
    for (int input = 0; input < layer->inputs; input += 2) {
        const int16_t *weights = layer->weights + input * layer->units;
        for (int unit = 0; unit < layer->units; unit++)
            sums[unit] += weights[2 * unit] * in[input] + weights[2 * unit + 1] * in[input + 1];
    }
}

#ifdef HAS_AVX2
__attribute__((target("avx2"))) static void add_with_avx2(const Layer *layer, const int16_t *in,
                                                          const int32_t *start, int32_t *sums) {
    for (int unit = 0; unit < layer->units; unit += BLOCK) {
        __m256i totals[4];
        for (int part = 0; part < 4; part++)
            totals[part] = _mm256_loadu_si256((const __m256i *)(start + unit) + part);
        for (int input = 0; input < layer->inputs; input += 2) {
            const __m256i *weights = (const __m256i *)(layer->weights + input * layer->units + 2 * unit);
            int32_t pair;
            memcpy(&pair, in + input, sizeof pair);
            __m256i both = _mm256_set1_epi32(pair);
            for (int part = 0; part < 4; part++)
                totals[part] =
                    _mm256_add_epi32(totals[part], _mm256_madd_epi16(_mm256_loadu_si256(weights + part), both));
        }
        for (int part = 0; part < 4; part++) _mm256_storeu_si256((__m256i *)(sums + unit) + part, totals[part]);
    }
}
#endif

static void add(const Layer *layer, const int16_t *in, const int32_t *start, int32_t *sums) {
#ifdef HAS_AVX2
    if (layer->units % BLOCK == 0 && HAS_AVX2) {
        add_with_avx2(layer, in, start, sums);
        return;
    }
#endif
    add_plainly(layer, in, start, sums);
}

static void rectify(const int32_t *sums, int units, int shift, int16_t *out) {
    for (int unit = 0; unit < units; unit++) {
        int32_t level = sums[unit] > 0 ? sums[unit] >> shift : 0;
        out[unit] = (int16_t)(level > TOP_ACTIVATION ? TOP_ACTIVATION : level);
    }
}

static inline long whole_number(PyObject *item) {
#if PY_VERSION_HEX < 0x030C0000
    if (PyLong_CheckExact(item) && (size_t)Py_SIZE(item) <= 1)
        return Py_SIZE(item) ? (long)((PyLongObject *)item)->ob_digit[0] : 0;
#else
    if (PyLong_CheckExact(item) && PyUnstable_Long_IsCompact((PyLongObject *)item))
        return (long)PyUnstable_Long_CompactValue((PyLongObject *)item);
#endif
    if (PyLong_Check(item)) return PyLong_AsLong(item);
    PyErr_SetString(PyExc_TypeError, "a feature must be an int");
    return 0;
}

/* Returns how many there are, or -1 with a Python error. */
static Py_ssize_t read_features(PyObject *parts, int16_t *out, Py_ssize_t room) {
    Py_ssize_t count = 0;
    int fits = PyList_Check(parts);
    for (Py_ssize_t index = 0; fits && index < PyList_GET_SIZE(parts); index++) {
        PyObject *part = PyList_GET_ITEM(parts, index);
        fits = PyList_Check(part) && count + PyList_GET_SIZE(part) <= room;
        for (Py_ssize_t at = 0; fits && at < PyList_GET_SIZE(part); at++) {
            long feature = whole_number(PyList_GET_ITEM(part, at));
            out[count++] = (int16_t)(feature < 0 ? 0 : feature > 255 ? 255 : feature);
        }
    }
    if (!fits) PyErr_SetString(PyExc_ValueError, "the features do not fit the network");
    out[count] = 0; /* an odd layer reads one more, and gives it no weight */
    return PyErr_Occurred() ? -1 : count;
}

static int32_t next_number(const unsigned char **at) {
    const unsigned char *bytes = *at;
    *at += 4;
    return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}

static void read_layer(const unsigned char **at, int inputs, int units, int has_bias, Layer *layer) {
    layer->inputs = inputs;
    layer->units = units;
    for (int input = 0; input < inputs; input++)
        for (int unit = 0; unit < units; unit++)
            layer->weights[(input & ~1) * units + 2 * unit + (input & 1)] = (int16_t)next_number(at);
    for (int unit = 0; has_bias && unit < units; unit++) layer->bias[unit] = next_number(at);
}

static void release(PyObject *capsule) { PyMem_Free(PyCapsule_GetPointer(capsule, NULL)); }

static PyObject *load(PyObject *module, PyObject *blob) {
    char *bytes;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(blob, &bytes, &size) < 0) return NULL;
    const unsigned char *at = (const unsigned char *)bytes;
    int n[5] = {0};
    for (int index = 0; index < 5; index++) {
        if (size >= 20) n[index] = next_number(&at);
        if (n[index] < 1 || n[index] > MOST) return PyErr_Format(PyExc_ValueError, "a layer has a wrong size");
    }
    if (size != 4 * (5 + (n[0] + n[1] + 1) * n[2] + (n[2] + 1) * n[3] + (n[3] + 1) * n[4]))
        return PyErr_Format(PyExc_ValueError, "the weights do not fill the layers");
    Network *network = PyMem_Calloc(1, sizeof *network);
    if (!network) return PyErr_NoMemory();
    read_layer(&at, n[0], n[2], 0, &network->shared);
    read_layer(&at, n[1], n[2], 1, &network->row);
    read_layer(&at, n[2], n[3], 1, &network->second);
    read_layer(&at, n[3], n[4], 1, &network->output);
    return PyCapsule_New(network, NULL, release);
}

static PyObject *pack(PyObject *module, PyObject *features) {
    int16_t read[MOST_FEATURES + 1];
    Py_ssize_t count = read_features(features, read, MOST_FEATURES);
    PyObject *packed = count < 0 ? NULL : PyBytes_FromStringAndSize(NULL, count);
    for (Py_ssize_t index = 0; packed && index < count; index++) PyBytes_AS_STRING(packed)[index] = (char)read[index];
    return packed;
}

static PyObject *scores(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    if (count != 3) return PyErr_Format(PyExc_TypeError, "expected a network and two lists");
    const Network *network = PyCapsule_GetPointer(args[0], NULL);
    if (!network) return NULL;
    int16_t shared[MOST + 1], rows[MOST_FEATURES + 1], active[MOST + 1] = {0};
    Py_ssize_t shared_count = read_features(args[1], shared, MOST);
    Py_ssize_t features = shared_count < 0 ? -1 : read_features(args[2], rows, MOST_FEATURES);
    if (features < 0) return NULL;
    int width = network->row.inputs, outputs = network->output.units;
    if (shared_count != network->shared.inputs || features % width)
        return PyErr_Format(PyExc_ValueError, "the features do not fit the network");

    int32_t common[MOST], sums[MOST];
    add(&network->shared, shared, network->row.bias, common);
    PyObject *answer = PyList_New(features / width * outputs);
    for (Py_ssize_t row = 0; answer && row < features / width; row++) {
        add(&network->row, rows + row * width, common, sums);
        rectify(sums, network->row.units, 7, active);
        add(&network->second, active, network->second.bias, sums);
        rectify(sums, network->second.units, 10, active);
        add(&network->output, active, network->output.bias, sums);
        for (int output = 0; output < outputs; output++)
            PyList_SET_ITEM(answer, row * outputs + output, PyLong_FromLong(sums[output]));
    }
    if (PyErr_Occurred()) Py_CLEAR(answer);
    return answer;
}

static PyMethodDef functions[] = {
    {"load", load, METH_O, NULL},
    {"pack", pack, METH_O, NULL},
    {"scores", (PyCFunction)(void (*)(void))scores, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_kernel", NULL, -1, functions};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModule_Create(&definition); }
