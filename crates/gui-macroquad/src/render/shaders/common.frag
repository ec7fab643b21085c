#version 100
precision highp float;

// Pixels from the centre of the shape, with y downwards.
varying vec2 place;
varying vec4 colour;
varying vec4 data;
varying float mode;

uniform sampler2D Texture;

// The distance to the edge of a rounded box, negative inside.
float box_distance(vec2 at, vec2 reach, float radius) {
    vec2 beyond = abs(at) - reach + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel is inside an edge this far away.
float coverage(float gap) {
    return clamp(0.5 - gap, 0.0, 1.0);
}

