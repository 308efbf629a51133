contrast_allergy: {name: {zh: 碘对比剂过敏, en: Allergy to iodinated contrast}, kind: history, parents: [drug_allergy]}
