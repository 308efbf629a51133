# Model-authored ranges. A hormone whose range turns on the assay, the hour or the cycle has none:
# it is judged by the range or arrow printed beside it, or by a word such as "raised".
tsh:
  name: {zh: 促甲状腺激素, en: TSH}
  zh: [促甲状腺素]
  en: [thyroid-stimulating hormone, thyrotropin, sTSH]
  test: thyroid_function
  unit: mU/L
  possible: [0, 1500]
  ranges: [{pregnant: true, low: 0.1, high: 4}, {low: 0.3, high: 4.5}, {ages: [0.08, 18], low: 0.5, high: 6}]
  low: [low_tsh]
  high: [raised_tsh]
free_t4:
  name: {zh: 游离甲状腺素, en: Free T4}
  zh: [游离T4]
  en: [FT4, free thyroxine]
  test: thyroid_function
  unit: pmol/L
  units: {ng/dL: 12.87}
  implied: {en: [pmol/L, ng/dL]}
  possible: [0, 250]
  likely: [3, 100]
  ranges: [{ages: [0.08, 150], low: 10, high: 23}]
  low: [low_thyroid_hormone]
  high: [raised_thyroid_hormone]
free_t3:
  name: {zh: 游离三碘甲状腺原氨酸, en: Free T3}
  zh: [游离T3]
  en: [FT3, free triiodothyronine]
  test: thyroid_function
  unit: pmol/L
  units: {pg/mL: 1.536}
  possible: [0, 80]
  ranges: [{low: 3.1, high: 6.8}]
  low: [low_thyroid_hormone]
  high: [raised_thyroid_hormone]
  denies: []
total_t4:
  name: {zh: 总甲状腺素, en: Total T4}
  zh: [甲状腺素]
  en: [TT4, thyroxine]
  terse: [T4]
  test: thyroid_function
  unit: nmol/L
  units: {μg/dL: 12.87}
  implied: {en: [nmol/L, μg/dL]}
  possible: [0, 600]
  likely: [13, 400]
  ranges: [{ages: [1, 150], low: 64, high: 165}]
  low: [low_thyroid_hormone]
  high: [raised_thyroid_hormone]
total_t3:
  name: {zh: 总三碘甲状腺原氨酸, en: Total T3}
  zh: [三碘甲状腺原氨酸]
  en: [TT3, triiodothyronine]
  terse: [T3]
  test: thyroid_function
  unit: nmol/L
  units: {ng/dL: 0.01536}
  implied: {en: [nmol/L, ng/dL]}
  possible: [0, 25]
  likely: [0.3, 12]
  ranges: [{low: 1.2, high: 3.1}]
  high: [raised_thyroid_hormone]
  denies: []
tpo_antibody:
  name: {zh: 甲状腺过氧化物酶抗体, en: Thyroid peroxidase antibody}
  en: [TPO-Ab, anti-TPO, TPO]
  test: thyroid_antibodies
  qualitative: true
  unit: U/mL
  ranges: [{ages: [0, 150], high: 34}]
  high: [tpo_antibody_positive]
thyroglobulin_antibody:
  name: {zh: 甲状腺球蛋白抗体, en: Thyroglobulin antibody}
  en: [Tg-Ab, anti-thyroglobulin]
  test: thyroid_antibodies
  qualitative: true
  unit: U/mL
  ranges: [{ages: [0, 150], high: 115}]
  high: [tpo_antibody_positive]
  denies: []
trab:
  name: {zh: 促甲状腺激素受体抗体, en: TSH receptor antibody}
  zh: [TSH受体抗体]
  en: [TRAb, TSAb, thyroid-stimulating immunoglobulin]
  test: thyroid_antibodies
  qualitative: true
  unit: U/L
  ranges: [{ages: [0, 150], high: 1.75}]
  high: [trab_positive]
pth:
  name: {zh: 甲状旁腺激素, en: Parathyroid hormone}
  zh: [甲状旁腺素]
  en: [PTH, iPTH]
  test: pth
  unit: pg/mL
  units: {pmol/L: 9.43}
  possible: [0, 6000]
  ranges: [{ages: [0.08, 150], low: 15, high: 65}]
  low: [low_pth]
  high: [raised_pth]
cortisol:
  name: {zh: 皮质醇, en: Cortisol}
  test: cortisol
  unit: nmol/L
  units: {μg/dL: 27.59}
  possible: [0, 8000]
  ranges: [{ages: [1, 150], low: 100, high: 690}]
  low: [low_cortisol]
  high: [raised_cortisol]
  denies: []
acth:
  name: {zh: 促肾上腺皮质激素, en: ACTH}
  en: [corticotropin]
  test: cortisol
  unit: pg/mL
  units: {pmol/L: 4.54}
  possible: [0, 10000]
  ranges: [{ages: [1, 150], low: 7, high: 63}]
  low: [low_acth]
  high: [raised_acth]
aldosterone: {name: {zh: 醛固酮, en: Aldosterone}, test: aldosterone_renin, high: [raised_aldosterone]}
renin: {name: {zh: 肾素, en: Renin}, test: aldosterone_renin, low: [low_renin], high: [raised_renin]}
metanephrines:
  name: {zh: 儿茶酚胺及其代谢物, en: Metanephrines}
  zh: [儿茶酚胺, 甲氧基(去甲|)肾上腺素, 香草(基|)(扁桃|苦杏仁)酸]
  en: [metanephrine, normetanephrine, catecholamine, VMA]
  specimen: any
  test: metanephrines
  qualitative: true
  high: [raised_metanephrines]
c_peptide:
  name: {zh: C肽, en: C-peptide}
  zh: [C-肽]
  test: insulin_c_peptide
  unit: ng/mL
  units: {nmol/L: 3.02}
  possible: [0, 60]
  ranges: [{ages: [1, 150], low: 0.8}]
  low: [low_c_peptide]
  high: [raised_insulin]
  denies: [low_c_peptide]
insulin:
  name: {zh: 血胰岛素, en: Insulin level}
  zh: [胰岛素水平, 空腹胰岛素]
  en: [(serum|fasting) insulin]
  test: insulin_c_peptide
  unit: mU/L
  units: {pmol/L: 0.144}
  possible: [0, 3000]
  high: [raised_insulin]
islet_antibodies:
  name: {zh: 胰岛自身抗体, en: Islet autoantibodies}
  zh: [谷氨酸脱羧酶抗体, 胰岛细胞抗体]
  en: [GADA, GAD-Ab, GAD65, anti-GAD, GAD antibod(y|ies)]
  test: insulin_c_peptide
  qualitative: true
  high: [islet_antibodies_positive]
prolactin:
  name: {zh: 泌乳素, en: Prolactin}
  zh: [催乳素]
  en: [PRL]
  test: sex_hormones
  unit: ng/mL
  units: {mU/L: 0.0472}
  possible: [0, 30000]
  ranges: [{pregnant: true, high: 400}, {sex: male, high: 18}, {sex: female, high: 25}]
  high: [raised_prolactin]
fsh:
  name: {zh: 卵泡刺激素, en: FSH}
  zh: [促卵泡(生成|)(激|)素]
  en: [follicle-stimulating hormone]
  test: sex_hormones
  unit: U/L
  possible: [0, 300]
  ranges: [{sex: male, low: 1.5, high: 12.5}, {sex: female, low: 1.5, high: 25}]
  low: [low_gonadotrophins]
  high: [raised_fsh]
lh:
  name: {zh: 黄体生成素, en: Luteinising hormone}
  zh: [促黄体(生成|)(激|)素]
  en: [luteinizing hormone]
  terse: [LH]
  test: sex_hormones
  unit: U/L
  possible: [0, 300]
  low: [low_gonadotrophins]
  high: [raised_lh]
testosterone:
  name: {zh: 睾酮, en: Testosterone}
  zh: [雄激素]
  test: sex_hormones
  unit: nmol/L
  units: {ng/dL: 0.0347}
  implied: {en: [nmol/L, ng/dL]}
  possible: [0, 150]
  ranges: [{sex: male, low: 9, high: 35}, {sex: female, high: 2.5}]
  low: [low_testosterone]
  high: [raised_testosterone]
oestradiol:
  name: {zh: 雌二醇, en: Oestradiol}
  zh: [雌激素]
  en: [oestrogen]
  terse: ["E2"]
  test: sex_hormones
  unit: pmol/L
  units: {pg/mL: 3.671}
  low: [low_oestradiol]
progesterone:
  name: {zh: 孕酮, en: Progesterone}
  test: sex_hormones
  unit: nmol/L
  units: {ng/mL: 3.18}
  low: [low_progesterone]
growth_hormone:
  name: {zh: 生长激素, en: Growth hormone}
  zh: [胰岛素样生长因子(-1|)]
  en: [IGF-1, insulin-like growth factor 1]
  terse: [GH]
  test: growth_hormone
  low: [low_growth_hormone]
  high: [raised_growth_hormone]
hcg:
  name: {zh: 人绒毛膜促性腺激素, en: hCG}
  zh: [绒毛膜促性腺激素, 妊娠试验, 早孕试纸, 早早孕, 尿妊娠, 验孕棒, 验孕]
  en: [(β|beta|b)-hCG, pregnancy test, human chorionic gonadotropin, UPT]
  specimen: any
  test: hcg
  qualitative: true
  unit: U/L
  possible: [0, 5000000]
  ranges: [{ages: [0, 150], high: 5}]
  high: [hcg_positive]
  grades: {very_high_hcg: {at_least: 200000}}
